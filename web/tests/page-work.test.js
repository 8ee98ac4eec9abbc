// Work is never lost.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  address,
  button,
  context,
  counted,
  page,
  press,
  shown,
  storeRecords,
  withPage,
} from "./browser.js";
import {
  answer,
  box,
  cell,
  deal,
  LINK,
  paste,
  startGame,
  status,
  step,
  typed,
  X,
} from "./games.js";

withPage();

const pressed = (name) => expect.poll(() => button(name).getAttribute("aria-pressed")).toBe("true");

test("leaving the site and going Back shows the board with its own answer", async () => {
  await paste(X);
  await answer().toBe("5");
  await page.goto("about:blank");
  await page.goBack();
  await typed().toBe(X);
  await answer().toBe("5");
});

test("text that was never solved outlives a reload and a link", async () => {
  await box().fill("2 2\n1");
  await page.reload();
  await typed().toBe("2 2\n1");
  await page.goto(address + LINK);
  await answer().toBe("4");
  await page.goBack();
  await typed().toBe("2 2\n1");
});

test.each([
  [LINK.slice(0, -4), "This link is damaged"],
  [LINK.slice(0, -1), "This link is damaged"],
  [LINK.replace("coin", "co"), "This link is damaged"],
  [LINK.replace("v=1", "v=99"), "newer version"],
])("the link %s is named, and the board kept", async (link, message) => {
  await paste(X);
  await page.goto(address + link);
  await shown(".problem").toContain(message);
  await typed().toBe(X);
  await answer().toBe("5");
});

test("another language or another game's screen changes nothing else", async () => {
  await press("Next →");
  await step().toBe("2");
  await press("Platforms");
  await press("Play");
  await page.getByLabel("Show each move's value").check();
  await startGame();
  await page.getByLabel("Size").selectOption("9x16");
  await page.getByLabel("Difficulty").selectOption("medium");
  await press("한국어");
  await press("동전");
  await step().toBe("2");
  await press("English");
  await press("Platforms");
  expect(await page.getByLabel("Show each move's value").isChecked()).toBe(true);
  await press("Shisen-Sho");
  await pressed("Play");
  await status().toContain("21 pairs left");
  expect(await page.getByLabel("Size").inputValue()).toBe("9x16");
  expect(await page.getByLabel("Difficulty").inputValue()).toBe("medium");
});

test("Gravity and Restart can be undone, and the Samples placeholder does nothing", async () => {
  await startGame();
  for (const change of [() => page.getByLabel("Gravity").check(), () => press("Restart")]) {
    await change();
    await status().toContain("24 pairs left");
    await press("Undo");
    await status().toContain("21 pairs left");
    expect(await page.getByLabel("Gravity").isChecked()).toBe(false);
  }
  await page.getByLabel("Samples").selectOption("");
  await status().toContain("21 pairs left");
});

test("a change of sides can be undone", async () => {
  await press("Platforms");
  await press("Play");
  await cell("0,1").click();
  await counted(".gap").toBe(4);
  await page.getByLabel("You play").selectOption("B");
  await status().toContain("Your turn (B)");
  await press("Undo");
  await status().toContain("Your turn (A)");
  await counted(".gap").toBe(4);
});

test("a replaced board is among the earlier ones", async () => {
  await paste(X);
  await page.getByLabel("Samples").selectOption("Sample 3");
  await answer().toBe("-1");
  await page.getByLabel("Earlier boards").selectOption({ index: 1 });
  await typed().toBe(X);
});

test("a click in Edit changes the text that was pasted", async () => {
  await press("Edit");
  await box().fill(X);
  await answer().toBe("5");
  await cell("2,6").click();
  await typed().toBe("3 7\n3942178\n1234567\n9123531\n");
});

test.each([
  ["Coin", { board: ["19", "99"], start: [1, 1] }],
  ["Platforms", { board: [[1, 1, 1, 1]], aloc: [0, 0], bloc: [0, 3], turn: "B" }],
])("a click in Edit keeps the other keys of a JSON board of %s", async (game, board) => {
  await press(game);
  await paste(JSON.stringify(board));
  await press("Edit");
  await cell("0,1").click();
  await typed().not.toBe(JSON.stringify(board));
  const edited = JSON.parse(await box().inputValue());
  expect({ ...edited, board: board.board }).toEqual(board);
});

test("two tabs keep their own work, and a third finds both", async () => {
  await paste(X);
  const other = await context.newPage();
  await other.goto(address + LINK);
  await other.locator(".answer").waitFor();
  await page.reload();
  await typed().toBe(X);
  await other.reload();
  expect(await other.locator(".panel textarea").inputValue()).toContain("2H3HH4HHH5");
  await other.close();
  const third = await context.newPage();
  await third.goto(address);
  expect(await third.locator(".panel textarea").inputValue()).toContain("2H3HH4HHH5");
  expect(await third.getByLabel("Earlier boards").innerText()).toContain("3 7 / 3942178");
});

test.each([
  [
    "full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
  [
    "blocked",
    () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("", "SecurityError");
          },
        });
    },
  ],
])("storage that is %s gets a notice and stops nothing", async (_, spoil) => {
  await page.addInitScript(spoil);
  await page.reload();
  await press("Coin");
  await paste(X);
  await answer().toBe("5");
  await shown(".unsaved").toContain("full or blocked");
});

test("stored state that is damaged is named, and gives way to the sample", async () => {
  await storeRecords({ screens: {}, works: { "coin/a/b": { saved: 1, work: { id: 3 } } } });
  await shown("header .problem").toContain("could not be read");
  await press("Coin");
  await answer().toBe("9");
});

test("state of version 1 opens whole", async () => {
  const stored = JSON.parse(readFileSync("../tests/stored/v1/page-state.json", "utf8"));
  await page.evaluate((entries) => {
    sessionStorage.clear();
    indexedDB.deleteDatabase("myosu");
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(stored));
  await page.goto("about:blank");
  await page.goto(address);
  await status().toContain("1쌍 남았습니다");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await status().toContain("1쌍 남았습니다");
  await press("무르기");
  await status().toContain("2쌍 남았습니다");
  await press("동전");
  await typed().toBe(X);
  await step().toBe("3");
  await press("집합");
  await shown(".problem").toContain("1번째 연산");
});

const earlier = (tab = page) => expect.poll(() => tab.getByLabel("Earlier boards").innerText());

test("all that two closed tabs had shelved is there in a third", async () => {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto(address);
  for (const [number, tab] of tabs.entries()) {
    await tab.bringToFront();
    for (let length = 1; length <= 8; length++) {
      await tab
        .locator(".panel textarea")
        .fill(`1 ${length}\n${String(number + 1).repeat(length)}`);
      await tab.getByRole("button", { name: "Solve" }).click();
    }
    await tab.locator(".answer").waitFor();
  }
  for (const tab of tabs) await tab.close();
  await page.goto("about:blank");
  await page.goto(address);
  for (const board of ["1 1 / 1", "1 8 / 11111111", "1 1 / 2", "1 7 / 2222222"])
    await earlier().toContain(board);
  await typed().toBe("1 8\n22222222");
});

test("four files of 1.7 MB are all there after a reload, until the list is cleared", async () => {
  await press("Sets");
  for (const n of [11, 12, 13, 14]) {
    const buffer = Buffer.from(`${n}00000 100000\n${"0 1000000 999999\n".repeat(100_000)}`);
    await page
      .locator(".panel input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await expect.poll(() => box().evaluate(({ value }) => value.slice(0, 2))).toBe(String(n));
  }
  await page.reload();
  for (const n of [11, 12, 13]) await earlier().toContain(`${n}00000 100000`);
  page.once("dialog", (dialog) => dialog.accept());
  await press("Clear the list");
  await counted(".earlier").toBe(0);
  await page.reload();
  await expect.poll(() => box().evaluate(({ value }) => value.slice(0, 2))).toBe("14");
  await counted(".earlier").toBe(0);
});

test("other rules for an unplayed board shelve no copy of it", async () => {
  await press("Shisen-Sho");
  await paste("1 2\na1 a1");
  for (let index = 1; index < 9; index++)
    await page.getByLabel("Tiles slide").selectOption({ index });
  await counted(".earlier option").toBe(2);
});

test("Undo and Back each bring the game back after New board", async () => {
  await startGame();
  const game = await box().inputValue();
  for (const back of [() => press("Undo"), () => page.goBack()]) {
    await deal("4x6");
    await status().toContain("12 pairs left");
    await back();
    await status().toContain("21 pairs left");
    await page.waitForTimeout(500);
    await typed().toBe(game);
  }
});

test("a link outlives a solver that does not load", async () => {
  await context.route("**/assets/worker-*", (route) => route.abort());
  await page.goto("about:blank");
  await page.goto(address + LINK);
  await shown("header .problem").toContain("could not be loaded");
  await context.unrouteAll();
  await page.reload();
  await answer().toBe("4");
});
