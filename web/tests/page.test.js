import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { startBrowser } from "./browser.js";
import { native } from "./native.js";

const { browser, address, stop } = await startBrowser();
let page;
let surprises;

beforeEach(async () => {
  page = await browser.newPage({ locale: "en-US" });
  surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url().startsWith(address) ||
      request.url().startsWith("data:") ||
      surprises.push(request.url()),
  );
  await page.goto(address);
});
afterEach(async () => {
  await page.close();
  expect(surprises).toEqual([]);
});
afterAll(stop);

const press = (name) => page.getByRole("button", { name, exact: true }).click();
const cell = (place) => page.locator(`[data-cell="${place}"]`);
const shown = (selector) => expect.poll(() => page.locator(selector).innerText());
async function paste(input) {
  await page.getByRole("textbox", { name: "Input" }).fill(input);
  await press("Solve");
}

test("the whole page is under 1 MB compressed", () => {
  const files = readdirSync("site", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(
    files.reduce(
      (sum, file) => sum + gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
      0,
    ),
  ).toBeLessThan(1e6);
});

test.each(["Coin", "Sets", "Platforms", "Shisen-Sho"])(
  "%s opens solved, steps both ways, and deals a new board",
  async (game) => {
    await press(game);
    await shown(".counter").toMatch(/^1 \//);
    await press("Next →");
    await page.keyboard.press("ArrowRight");
    await press("← Back");
    await shown(".counter").toMatch(/^2 \//);
    const before = await page.locator("textarea").inputValue();
    await press("New board");
    await expect.poll(() => page.locator("textarea").inputValue()).not.toBe(before);
    await shown(".counter").toMatch(/^1 \//);
    await press("한국어");
    await shown(".caption").toMatch(/[가-힣]/);
  },
);

test("bad input gets the command line's message and is kept", async () => {
  await paste("2 2\n11\n1<");
  await shown(".problem").toBe(
    native(["solve", "coin"], "2 2\n11\n1<").stderr.slice("myosu: ".length, -1),
  );
  expect(await page.locator("textarea").inputValue()).toBe("2 2\n11\n1<");
  await paste("1 10\n2H3HH4HHH5");
  await shown(".answer strong").toBe("4");
});

test("cells and operations can be edited, by keyboard too", async () => {
  await paste("1 2\n19");
  await press("Edit");
  await cell("0,0").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await shown(".answer strong").toBe("-1");
  await press("Sets");
  await press("Add an operation");
  await shown(".answer strong").toBe("NO YES NO YES");
});

test("platforms is played to its end, with values and undo", async () => {
  await press("Platforms");
  await paste("[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]");
  await press("Play");
  await page.getByLabel("Show each move's value").check();
  await shown('[data-cell="1,1"] small').toBe("win 5");
  await cell("0,0").click();
  await page.locator(".offered", { hasText: "lose 4" }).waitFor();
  await press("Undo");
  for (const left of [5, 3, 1])
    await page
      .locator(".offered", { hasText: `win ${left}` })
      .first()
      .click();
  await shown(".view .status").toBe("You win, after 5 moves.");
  await page.getByLabel("You play").selectOption("B");
  await shown(".view .status").toContain("Your turn (B)");
});

test("a dealt game with gravity is cleared by following hints", async () => {
  await press("Shisen-Sho");
  await press("Play");
  await page.getByLabel("Gravity").check();
  await page.getByLabel("Size").selectOption("4x6");
  await page.getByLabel("Difficulty").selectOption("easy");
  await press("New board");
  for (let left = 12; left > 0; left--) {
    await shown(".view .status").toMatch(new RegExp(`^${left} pairs? left. ✓`));
    await press("Hint");
    await page.locator(".hinted").first().click();
    await page.locator(".picked").waitFor();
    await page.locator(".hinted").click();
  }
  await shown(".view .status").toContain("Cleared");
});

test("the move that ruins a deal is flagged, and undo and reshuffle recover", async () => {
  await press("Shisen-Sho");
  await press("Play");
  await paste(
    '{"rules": "classic", "board": [["<i>", "<i>", "<i>", "B"], [".", ".", "B", "<i>"]]}',
  );
  await shown('[data-cell="0,0"]').toBe("<i>");
  for (const recover of ["Go back to before it", "Reshuffle"]) {
    await cell("0,0").click();
    await cell("0,1").click();
    await shown(".view .status").toContain("Move 1 made this deal impossible");
    await press(recover);
    await shown(".view .status").toContain("can still be won");
  }
  await press("한국어");
  await shown(".view .status").toContain("2쌍 남았습니다");
});

test("a long search shows progress, and can be cancelled", async () => {
  await press("Platforms");
  await paste(
    JSON.stringify({ board: Array(11).fill(Array(11).fill(1)), aloc: [4, 3], bloc: [6, 6] }),
  );
  await shown(".progress span").toMatch(/[1-9][\d,]+ positions/);
  await press("Cancel");
  await paste("[[1,1]], [0,0], [0,1]");
  await shown(".answer strong").toBe("1");
});

test("links hold the board and its rules, and damaged ones are named", async () => {
  await press("Shisen-Sho");
  await page.getByLabel("Gravity").check();
  await press("Share");
  await expect.poll(() => page.locator(".link").inputValue()).toContain("#v=1&");
  const link = await page.locator(".link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await shown(".answer strong").toBe("SOLVABLE");
  expect(await page.getByLabel("Gravity").isChecked()).toBe(true);
  await page.goto(link.slice(0, -40));
  await shown(".problem").toMatch(/^line 1, column \d+: invalid JSON/);
  await page.goto(address + "#v=1&game=coin&board=%%%");
  await shown(".problem").toContain("damaged");
});

test("a link of format 1 opens", async () => {
  await page.goto(address + "#v=1&game=coin&mode=explain&board=eyJib2FyZCI6WyIySDNISDRISEg1Il19");
  await shown(".answer strong").toBe("4");
});

test("nothing overflows a phone's width", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const game of ["Coin", "Sets", "Platforms", "Shisen-Sho"]) {
    for (const mode of ["Explain", "Edit"]) {
      await press(game);
      await press(mode);
      await page.locator(".answer").waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        360,
      );
    }
  }
});
