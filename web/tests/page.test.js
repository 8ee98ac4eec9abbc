// The main paths through the games' screens, in each browser.
import { describe, expect, test } from "vitest";
import { address, page, press, shown, withPage } from "./browser.js";
import {
  answer,
  box,
  cell,
  deal,
  followHints,
  LINK,
  paste,
  shareLink,
  startGame,
  status,
  step,
  typed,
  X,
} from "./games.js";
import { native } from "./native.js";

describe.each(["chromium", "firefox"])("%s", (name) => {
  withPage({ name });

  test.each(["Coin", "Sets", "Platforms", "Shisen-Sho"])(
    "%s opens solved, steps both ways, and deals a new board",
    async (game) => {
      await press(game);
      await step().toBe("1");
      await press("Next →");
      await page.keyboard.press("ArrowRight");
      await press("← Back");
      await step().toBe("2");
      const before = await box().inputValue();
      await press("New board");
      await typed().not.toBe(before);
      await step().toBe("1");
      await press("한국어");
      await shown(".caption").toMatch(/[가-힣]/);
    },
  );

  test("bad input gets the command line's message and is kept", async () => {
    await paste("2 2\n11\n1<");
    await shown(".problem").toBe(
      native(["solve", "coin"], "2 2\n11\n1<").stderr.slice("myosu: ".length, -1),
    );
    expect(await box().inputValue()).toBe("2 2\n11\n1<");
    await paste("1 10\n2H3HH4HHH5");
    await answer().toBe("4");
  });

  test("cells and operations can be edited, by keyboard too", async () => {
    await paste("1 2\n19");
    await press("Edit");
    await cell("0,0").focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await answer().toBe("-1");
    await press("Sets");
    await press("Edit");
    await press("Add an operation");
    await answer().toBe("NO YES NO YES");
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
    await status().toBe("You win, after 5 moves.");
    await page.getByLabel("You play").selectOption("B");
    await status().toContain("Your turn (B)");
  });

  test("a dealt game with gravity is cleared by following hints", async () => {
    await press("Shisen-Sho");
    await press("Play");
    await page.getByLabel("Gravity").check();
    await page.getByLabel("Difficulty").selectOption("easy");
    await deal("4x6");
    await followHints(12, 0);
    await status().toContain("Cleared");
  });

  test("a maker's level with a layout, a group and a shift is cleared by hints", async () => {
    await press("Shisen-Sho");
    await press("Play");
    await page.getByLabel("Tiles slide").selectOption("in-rows");
    await page.getByLabel("Faces that match").fill("봄, 여름, 가을, 겨울");
    await page.getByText("For makers of levels").click();
    await page.getByLabel("Layout").fill("3 4\n#..#\n#**#\n####");
    await page.getByLabel("Names of the faces").fill("cat");
    await page.getByLabel("Hardness").fill("100");
    await press("New board");
    await shown(".rating").toContain("closest");
    await status().toContain("4 pairs");
    await followHints(4, 0);
    await status().toContain("Cleared");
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
      await status().toContain("Move 1 made this deal impossible");
      await press(recover);
      await status().toContain("can still be won");
    }
    await press("한국어");
    await status().toContain("2쌍 남았습니다");
  });

  test("a long search shows progress, and can be cancelled", async () => {
    await press("Platforms");
    await paste(
      JSON.stringify({ board: Array(11).fill(Array(11).fill(1)), aloc: [4, 3], bloc: [6, 6] }),
    );
    await shown(".progress span").toMatch(/[1-9][\d,]+ positions/);
    await press("Cancel");
    await paste("[[1,1]], [0,0], [0,1]");
    await answer().toBe("1");
  });

  test("links hold the board and its rules, and damaged ones are named", async () => {
    await press("Shisen-Sho");
    await page.getByLabel("Gravity").check();
    const link = await shareLink();
    expect(link).toContain("#v=1&");
    await page.goto("about:blank");
    await page.goto(link);
    await answer().toBe("SOLVABLE");
    expect(await page.getByLabel("Gravity").isChecked()).toBe(true);
    await page.goto(address + "#v=1&game=coin&board=%%%");
    await shown(".problem").toContain("damaged");
  });

  test("a link of format 1 opens", async () => {
    await page.goto(address + LINK);
    await answer().toBe("4");
  });

  test("a reload keeps the game, its history, the mode and the language", async () => {
    await paste(X);
    await startGame();
    const dealt = await box().inputValue();
    await press("한국어");
    await page.reload();
    await status().toContain("21쌍 남았습니다");
    await typed().toBe(dealt);
    await press("무르기");
    await status().toContain("22쌍 남았습니다");
    await press("동전");
    await typed().toBe(X);
    await answer().toBe("5");
  });

  test("Back and Forward bring back the board of their entry", async () => {
    await paste(X);
    await answer().toBe("5");
    await page.goto(address + LINK);
    await answer().toBe("4");
    await page.evaluate(() => history.back());
    await typed().toBe(X);
    await answer().toBe("5");
    await page.evaluate(() => history.forward());
    await answer().toBe("4");
  });
});
