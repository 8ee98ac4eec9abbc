import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { createMyosu } from "../dist/index.js";
import { native } from "./native.js";

const myosu = await createMyosu();

test.each([
  ["coin", { size: "9x12" }, []],
  ["sets", { size: "30x40" }, []],
  ["platforms", { size: "6x6" }, []],
  ["shisen", { size: "6x7" }, []],
  [
    "shisen",
    { size: "8x18", rules: "classic", difficulty: "hard" },
    ["--rules", "classic", "--difficulty", "hard"],
  ],
  [
    "shisen",
    { size: "6x8", rules: "classic", gravity: true, margin: false },
    ["--rules", "classic", "--gravity", "--no-margin"],
  ],
  [
    "shisen",
    {
      size: "6x8",
      rules: "classic",
      shift: "out-cols",
      groups: [["봄", "여름"]],
      difficulty: "10..50",
      dealer: 1,
    },
    ["--rules", "classic", "--shift", "out-cols", "--group", "봄,여름", "--difficulty", "10..50"],
  ],
])("%s %j gives the native boards and results", (game, options, flags) => {
  const boards = myosu.generate(game, { ...options, seed: 2n ** 63n + 5n, count: 3 });
  expect(boards).toEqual(
    native([
      "generate",
      game,
      "--size",
      options.size,
      "--seed",
      String(2n ** 63n + 5n),
      "--count",
      "3",
      ...flags,
    ]).lines(),
  );
  for (const board of boards) {
    for (const command of game === "sets" ? ["solve", "explain"] : ["solve", "explain", "hint"]) {
      expect([myosu[command](game, board)]).toEqual(
        native([command, game, "--json"], JSON.stringify(board)).lines(),
      );
    }
  }
});

test("bad input throws the command line's message, and the next call works", () => {
  for (const input of ["2 2\n11\n1", '{"board": ' + "[".repeat(200_000), "1 1\n\0"]) {
    expect(() => myosu.solve("coin", input)).toThrow(
      native(["solve", "coin"], input).stderr.slice("myosu: ".length, -1),
    );
  }
  expect(() => myosu.generate("coin", { seed: -1 })).toThrow("seed");
  expect(() => myosu.play("coin", "1 1\n9", [0, 1])).toThrow("not a legal move");
  expect(myosu.solve("coin", "1 1\n9").answer).toBe(1);
});

test.each([
  ["coin", { board: ["2H1"] }, null],
  ["platforms", { board: [[1, 1, 1]], aloc: [0, 0], bloc: [0, 2] }, "B"],
  ["shisen", { board: ["ABBA"] }, "A"],
])("%s can be played to its end without a search", (game, start, winner) => {
  let outcome = { position: start, over: false };
  while (!outcome.over)
    outcome = myosu.play(game, outcome.position, myosu.moves(game, outcome.position).at(-1));
  expect(outcome.winner).toBe(winner);
  expect(myosu.moves(game, outcome.position)).toEqual([]);
});

test("a long search reports progress and can be stopped", () => {
  const hard = { board: Array(11).fill(Array(11).fill(1)), aloc: [4, 3], bloc: [6, 6] };
  expect(myosu.solve("platforms", hard, { timeLimit: 0.05, memory: 16 }).answer).toBeNull();
  expect(
    myosu.solve("platforms", hard, { memory: 16, onProgress: ({ nodes }) => nodes === 0 }).nodes,
  ).toBeGreaterThan(0);
  expect(() =>
    myosu.solve("platforms", hard, { memory: 16, onProgress: () => JSON.parse("mine") }),
  ).toThrow(SyntaxError);
});

test("the packed package works elsewhere, with its types", () => {
  const folder = mkdtempSync(join(tmpdir(), "myosu-pack-"));
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  try {
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    run(
      "npm",
      "install",
      "--offline",
      "--no-audit",
      "./" + run("npm", "pack", "--silent", resolve(".")).trim(),
    );
    writeFileSync(
      join(folder, "use.ts"),
      `import { createMyosu } from "myosu";
      const answer: number | null = (await createMyosu()).solve("coin", { board: ["2H3HH4HHH5"] }).answer;
      console.log(answer);`,
    );
    run(
      resolve("node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "use.ts",
    );
    expect(run(process.execPath, "use.js")).toContain("4");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
