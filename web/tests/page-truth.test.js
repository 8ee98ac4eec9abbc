// What is shown is true.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { address, button, counted, page, press, shown, withPage } from "./browser.js";
import { answer, box, cell, deal, paste, shareLink, status, typed, X } from "./games.js";

withPage();

test("no answer stands beside other text", async () => {
  await answer().toBe("9");
  await box().fill(X);
  expect(await page.locator(".answer").isVisible()).toBe(false);
  await shown(".result > .status").toContain("Press Solve");
});

test.each([
  ["Shisen-Sho", '3, 3, ["DBA", "C*A", "CDB"]', "ABCD"],
  ["Shisen-Sho", '3\t3\t["DBA", "C*A", "CDB"]\t"ABCD"', "ABCD"],
  ["Shisen-Sho", "3, 3, ['DBA', 'C*A', 'CDB']", "ABCD"],
  ["Shisen-Sho", "3\t3\t[“DBA”, “C*A”, “CDB”]\t“ABCD”", "ABCD"],
  ["Platforms", "[[1, 1, 1], [1, 1, 1], [1, 1, 1]]\t[1, 0]\t[1, 2]\t5", "5"],
])("%s reads the statement's row %s", async (game, row, wanted) => {
  await press(game);
  await paste(row);
  await answer().toBe(wanted);
});

test("a link goes when its board changes", async () => {
  await shareLink();
  await box().fill(X);
  await counted(".shared").toBe(0);
  const link = await shareLink();
  await paste("1 1\n1");
  await page.goto(link);
  await answer().toBe("5");
});

test("what is too long for a link is shared as a file that opens", async () => {
  const lines = Array.from({ length: 100_000 }, (_, i) => `${i % 2} ${i % 997} ${i % 991}\n`);
  await press("Sets");
  await page.locator("input[type=file]").setInputFiles({
    name: "many.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`1000 ${lines.length}\n${lines.join("")}`),
  });
  await answer().toMatch(/^\d+ YES/);
  const before = await page.locator(".output").inputValue();
  await press("Share");
  const [file] = await Promise.all([page.waitForEvent("download"), press("Save the file")]);
  const buffer = readFileSync(await file.path());
  await page.getByLabel("Samples").selectOption("Sample 1");
  await answer().toBe("NO YES NO");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "sets.json", mimeType: "application/json", buffer });
  expect(await page.locator(".output").inputValue()).toBe(before);
});

test("the rules of a shared or a JSON board can be changed", async () => {
  await press("Shisen-Sho");
  const board = JSON.stringify({ rules: "classic", bends: 0, board: ["AB", "BA"] });
  const open = [
    () => paste(board),
    () => page.goto(`${address}#v=1&game=shisen&mode=explain&board=${btoa(board)}`),
  ];
  for (const opener of open) {
    await opener();
    await answer().toBe("IMPOSSIBLE");
    await page.getByLabel("Bends").fill("4");
    await answer().toBe("SOLVABLE");
    expect(await page.getByLabel("Bends").inputValue()).toBe("4");
  }
});

test("an illegal edit can be finished after leaving", async () => {
  await press("Shisen-Sho");
  await paste("1 2\nA A");
  await press("Edit");
  await answer().toBe("SOLVABLE");
  await cell("0,0").click();
  await shown(".outcome .problem").toContain("odd number");
  await press("Explain");
  await press("Coin");
  await page.reload();
  await press("Shisen-Sho");
  await press("Edit");
  await cell("0,1").click();
  await answer().toBe("SOLVABLE");
});

test("a cancelled opponent is paused, and old errors go", async () => {
  await press("Platforms");
  await press("Play");
  await paste("1 1\n7");
  await counted(".problem").toBe(1);
  const board = Array(11).fill(Array(11).fill(1));
  await paste(JSON.stringify({ board, aloc: [4, 3], bloc: [6, 6], turn: "B" }));
  await status().toContain("thinking");
  await press("Cancel");
  await status().toBe("Paused.");
  await counted(".problem").toBe(0);
  await press("Continue");
  await status().toContain("thinking");
});

test("an empty number is not 0", async () => {
  await press("Shisen-Sho");
  await page.getByLabel("Bends").fill("");
  await shown(".problem").toContain("Give the number of bends");
  expect(await page.locator(".answer").isVisible()).toBe(false);
  expect(await button("New board").getAttribute("aria-disabled")).toBe("true");
  await press("Sets");
  await press("Edit");
  await page.getByLabel("Operation 2 a").fill("");
  await shown(".problem").toContain("Operation 2 needs two whole numbers");
  await counted(".answer").toBe(0);
});

test("no message names a flag", async () => {
  await press("Shisen-Sho");
  await page.getByLabel("Rules").selectOption("judge");
  for (const input of ["1 4\nAAAA", "1 2\na1 a1", "1 2\naa"]) {
    await paste(input);
    await shown(".problem").toMatch(/^line \d/);
    await shown(".problem").not.toContain("--");
  }
});

test("each size and difficulty on offer is dealt", async () => {
  const valuesOf = (label) =>
    page
      .getByLabel(label)
      .locator("option")
      .evaluateAll((options) => options.map(({ value }) => value));
  for (const game of ["Coin", "Sets", "Platforms", "Shisen-Sho"]) {
    await press(game);
    await press("Edit");
    for (const size of await valuesOf("Size")) await deal(size);
  }
  await page.getByLabel("Size").selectOption("4x6");
  for (const level of await valuesOf("Difficulty")) {
    await page.getByLabel("Difficulty").selectOption(level);
    await deal("4x6");
  }
  await page.getByLabel("Rules").selectOption("judge");
  await counted("select[aria-label=Difficulty]").toBe(0);
  for (const size of await valuesOf("Size")) await deal(size);
  await typed().not.toBe("");
});
