// The games' controls do what they say: makers' boxes, packs, the editor and the pictures.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { counted, page, PHONE, press, shown, withPage } from "./browser.js";
import { answer, box, cell, paste, status, step, typed } from "./games.js";

async function openMaker() {
  await press("Shisen-Sho");
  await page.getByText("For makers of levels").click();
}

async function savedPack(levels) {
  await page.getByLabel("Levels").fill(levels);
  const saved = page.waitForEvent("download", { timeout: 0 });
  await press("Save a rising pack");
  return { saved };
}

describe("on a laptop", () => {
  withPage();

  test.each([
    ["a click", () => page.getByLabel("Seed").click()],
    ["Tab", () => page.keyboard.press("Tab")],
  ])("after Names, %s leads into Seed", async (_, move) => {
    await openMaker();
    await page.getByLabel("Names of the faces").pressSequentially("cat, dog");
    await move();
    await page.keyboard.type("today");
    await page.keyboard.press("Tab");
    await page.reload();
    await page.getByText("For makers of levels").click();
    expect(await page.getByLabel("Seed").inputValue()).toBe("today");
    expect(await page.getByLabel("Names of the faces").inputValue()).toBe("cat, dog");
  });

  test("a pack goes on beside another screen, and opens as its levels", async () => {
    await openMaker();
    const { saved } = await savedPack("60");
    await press("Coin");
    await shown(".pack").toMatch(/level \d+ of 60/);
    const path = await (await saved).path();
    const levels = readFileSync(path, "utf8").trim().split("\n");
    expect(levels).toHaveLength(60);
    await press("Shisen-Sho");
    await paste("1 2\na1 a1");
    await page.locator(".panel input[type=file]").first().setInputFiles(path);
    await typed().toBe(levels[0]);
    await page.getByLabel("Level", { exact: true }).selectOption("Level 60 of 60");
    await typed().toBe(levels[59]);
    await answer().toBe("SOLVABLE");
  });

  test("a pack names the levels that missed, and refuses a count that is none", async () => {
    await openMaker();
    for (const levels of ["1,000", "abc", "0"]) {
      await page.getByLabel("Levels").fill(levels);
      await counted(".maker .problem").toBe(0);
      await press("Save a rising pack");
      await shown(".maker .problem").toContain("whole number");
    }
    await page.getByLabel("Layout").fill("2 2\n##\n##");
    await (
      await savedPack("3")
    ).saved;
    await shown(".pack").toMatch(/could not reach their hardness.*3\./);
  });

  test("a number keeps the focus while it passes through its old value", async () => {
    await press("Sets");
    await press("Edit");
    await page.getByLabel("n", { exact: true }).click();
    for (const key of ["End", "Backspace", "6", "0", "0"])
      await page.keyboard.press(key, { delay: 100 });
    await typed().toMatch(/^600 7\n/);
  });

  test("rows of letters get the judge's rules", async () => {
    await press("Shisen-Sho");
    await paste("3 3\nDBA\nC*A\nCDB");
    await answer().toBe("ABCD");
  });

  test("the judge's rules do not glue the faces of a classic board together", async () => {
    await press("Shisen-Sho");
    await press("Edit");
    await cell("0,1").click();
    await page.getByLabel("Rules").selectOption("judge");
    await cell("0,0").click();
    await typed().toMatch(/^6 8\n\. \. c2 b3/);
  });

  test("Solve starts a cancelled search again", async () => {
    await press("Platforms");
    await paste(`11 11\n${"1 1 1 1 1 1 1 1 1 1 1\n".repeat(11)}4 4\n6 7\n`);
    await press("Cancel");
    await shown(".progress").toContain("Paused");
    await press("Solve");
    await shown(".progress").toContain("Searching");
  });

  test("a hint for two faces of a group names both", async () => {
    await press("Shisen-Sho");
    await press("Play");
    await box().fill("1 2\nspring winter");
    await page.getByLabel("Faces that match").fill("spring, winter");
    await press("Solve");
    await status().toContain("can still be won");
    await press("Hint");
    await status().toContain("Take spring at [0,0] and winter at [0,1]");
  });
});

describe("on a phone", () => {
  withPage({ viewport: PHONE });

  // A long jump is drawn smaller than a short one, so that more of it is in sight.
  test.each([
    ["1", 0.9],
    ["9", 0.6],
  ])("after Fit, the next jump of %s on a large board can be read", async (digit, least) => {
    await paste(`50 50${`\n${digit.repeat(50)}`.repeat(50)}`);
    await answer().toContain("-1");
    await step().toBe("1");
    const picture = page.locator(".picture img");
    await press("Fit");
    await expect.poll(() => picture.evaluate((image) => image.width)).toBeLessThan(PHONE.width);
    await press("Next →");
    await expect
      .poll(() => picture.evaluate((image) => image.width / image.naturalWidth))
      .toBeGreaterThan(least - 0.01);
  });
});
