// What a user does on a game's screen.
import { expect } from "vitest";
import { page, press, shown } from "./browser.js";

export const X = "3 7\n3942178\n1234567\n9123532";
export const LINK = "#v=1&game=coin&mode=explain&board=eyJib2FyZCI6WyIySDNISDRISEg1Il19";

export const box = () => page.locator(".panel textarea").first();
export const typed = () => expect.poll(() => box().inputValue());
export const cell = (place) => page.locator(`[data-cell="${place}"]`);
export const answer = () => shown(".answer strong");
export const status = () => shown(".verdict .status");
export const step = () => expect.poll(() => page.locator(".counter").getAttribute("data-shown"));

export async function paste(input) {
  await box().fill(input);
  await press("Solve");
}

export async function deal(size) {
  const before = await box().inputValue();
  await page.getByLabel("Size").selectOption(size);
  await press("New board");
  await typed().not.toBe(before);
}

export async function followHints(from, to) {
  for (let left = from; left > to; left--) {
    await status().toMatch(new RegExp(`^${left} pairs? left. ✓`));
    await press("Hint");
    await page.locator(".hinted").first().click();
    await page.locator(".picked").waitFor();
    await page.locator(".hinted").click();
  }
}

/** A dealt game of shisen, with 21 of its 24 pairs left. */
export async function startGame() {
  await press("Shisen-Sho");
  await press("Play");
  await deal("6x8");
  await followHints(24, 21);
  await status().toContain("21 pairs left");
}

export async function shareLink() {
  await press("Share");
  return page.locator(".link").inputValue();
}
