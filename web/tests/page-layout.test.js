// The page can be read and used, on a phone too.
import { describe, expect, test } from "vitest";
import { context, LAPTOP, page, PHONE, press, shown, withPage } from "./browser.js";
import { answer, cell, deal, followHints, paste, status, step, X } from "./games.js";

/** Wholly on the screen, with nothing over its middle. */
const inSight = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
        return within && node.contains(over);
      }),
    )
    .toBe(true);
const hasFocus = () =>
  expect.poll(() => page.evaluate(() => document.activeElement !== document.body)).toBe(true);

describe.each([PHONE, LAPTOP])("$width px", (viewport) => {
  withPage({ viewport });

  test("nothing overflows the width", async () => {
    for (const game of ["Coin", "Sets", "Platforms", "Shisen-Sho"]) {
      await press(game);
      for (const mode of ["Explain", "Edit"]) {
        await press(mode);
        await page.locator(".answer").waitFor();
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBeLessThanOrEqual(viewport.width);
      }
    }
  });

  test("the result is in sight after Solve and New board", async () => {
    await paste(X);
    await answer().toBe("5");
    await inSight(page.locator(".answer"));
    await deal("50x50");
    await inSight(page.locator(".answer"));
    await inSight(page.locator(".caption"));
    await page.getByLabel("Go to step").fill("3");
    await inSight(page.locator(".picture"));
  });

  test("a hint and the end of a game are in sight, and nothing covers the focus", async () => {
    await press("Shisen-Sho");
    await press("Play");
    await deal("16x30");
    await status().toContain("✓");
    await press("Hint");
    await inSight(page.locator(".verdict .status"));
    for (const end of [0, 1]) await inSight(page.locator(".hinted").nth(end));
    await cell("15,28").focus();
    await page.keyboard.press("ArrowRight");
    await inSight(cell("15,29"));
    await deal("4x6");
    await followHints(12, 0);
    await inSight(page.locator(".won"));
    await hasFocus();
  });

  test("a hint in the last row of a large board is in sight", async () => {
    await press("Shisen-Sho");
    await press("Play");
    const board = [...Array(15).fill(".".repeat(30)), "AA".padEnd(30, ".")];
    await paste(JSON.stringify({ board, rules: "classic" }));
    await status().toMatch(/^1 pair left. ✓/);
    await press("Hint");
    await inSight(page.locator(".verdict .status"));
    for (const end of [0, 1]) await inSight(page.locator(".hinted").nth(end));
  });

  test("a large picture is readable, zooms, and follows every move", async () => {
    // Each move is longer than the last, down a staircase, so none can be taken back.
    const rows = Array.from({ length: 50 }, () => Array(50).fill("H"));
    for (let move = 0, [row, col] = [0, 0]; row < 50 && col < 50; move++) {
      const jump = 1 + (move % 3);
      rows[row][col] = jump;
      if (move % 2) row += jump;
      else col += jump;
    }
    await paste(`50 50\n${rows.map((row) => row.join("")).join("\n")}`);
    await answer().toBe("50");
    await shown(".counter").toContain("/ 52");
    const picture = page.locator(".picture");
    const scale = () => picture.locator("img").evaluate((img) => img.width / img.naturalWidth);
    await page.getByLabel("Go to step").fill("45");
    await step().toBe("45");
    await shown(".caption").toContain("43");
    expect(await scale()).toBeGreaterThan(0.59);
    const before = await scale();
    await press("Zoom in");
    await expect.poll(scale).toBeGreaterThan(before);
    await press("Zoom in");
    await picture.evaluate((node) => node.scrollTo(0, 0));
    await press("Next →");
    await expect.poll(() => picture.evaluate((node) => node.scrollTop)).toBeGreaterThan(0);
    await press("Fit");
    await expect
      .poll(() => picture.evaluate((node) => node.scrollWidth - node.clientWidth))
      .toBe(0);
  });

  test("every answer can be reached and copied, and a box fits its number", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await press("Sets");
    await paste(`1000000 459\n${"1 999999 1000000\n".repeat(459)}`);
    await answer().toBe("0 YES, 459 NO");
    await press("Copy the output");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("NO\n".repeat(459));
    await page.getByLabel("Go to step").fill("459");
    await step().toBe("459");
    await paste("1000000 1\n1 999999 1000000");
    await press("Edit");
    const number = page.getByLabel("Operation 1 b");
    expect(await number.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  });

  test("focus stays on the page when its control goes", async () => {
    await press("Sets");
    await press("Edit");
    for (let left = 7; left > 0; left--) {
      await page.getByRole("button", { name: "Remove" }).last().click();
      await hasFocus();
    }
    await press("Shisen-Sho");
    await press("Play");
    await paste('{"board": ["AAAB", "..BA"]}');
    await cell("0,0").click();
    await cell("0,1").click();
    await press("Go back to before it");
    await status().toContain("✓");
    await hasFocus();
    await press("한국어");
    await hasFocus();
  });
});
