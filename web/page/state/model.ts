// All that the page remembers. It is drawn, saved and linked from this, and nothing in it is ever
// changed in place. Any change to these shapes but a new optional member needs a new VERSION and a
// migration.
import * as v from "valibot";
import type { Game } from "../../src/index.js";
import { samples, sizes } from "../games/samples.js";

export const VERSION = 2;
export const GAMES = ["coin", "sets", "platforms", "shisen"] as const satisfies Game[];

const cell = v.tuple([v.number(), v.number()]);
const player = v.picklist(["A", "B"]);
const rows = v.array(v.array(v.string()));

/** Besides gravity. */
export const SHIFTS = [
  "up",
  "left",
  "right",
  "in-rows",
  "out-rows",
  "in-cols",
  "out-cols",
] as const;
export const DIFFICULTIES = ["", "easy", "medium", "hard"] as const;

/** As the controls have them, so `bends` may be no number. Only shisen heeds them. */
const rules = v.object({
  rules: v.picklist(["judge", "classic"]),
  bends: v.string(),
  margin: v.boolean(),
  gravity: v.boolean(),
  shift: v.optional(v.picklist(SHIFTS)),
  groups: v.optional(rows),
});

/** What a maker of levels has typed. */
const maker = v.object({
  layout: v.string(),
  names: v.string(),
  seed: v.string(),
  grade: v.string(),
  levels: v.string(),
});

/** An input in the editor, where it may be illegal for a while. */
const sketch = v.object({
  /** The cells, or the operations of sets. */
  rows,
  n: v.optional(v.string()),
  start: v.optional(v.nullable(cell)),
  aloc: v.optional(cell),
  bloc: v.optional(cell),
  turn: v.optional(player),
});

const input = v.object({ text: v.string(), rules, sketch: v.optional(sketch) });

/** A step in platforms, or a pair or a reshuffle in shisen. */
const move = v.union([
  v.object({ to: cell }),
  v.object({ path: v.array(cell) }),
  v.object({ board: rows }),
]);

export const board = v.object({
  id: v.string(),
  /** What is explained or played. */
  input,
  /** What the input panel holds, if that is something else. */
  draft: v.optional(input),
  step: v.number(),
  moves: v.array(move),
  side: player,
  /** The id of the board that it took the place of. */
  replaces: v.optional(v.string()),
  level: v.optional(v.object({ pack: v.string(), number: v.number(), count: v.number() })),
});

const gameScreen = v.object({
  mode: v.picklist(["explain", "play", "edit"]),
  size: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  maker: v.optional(maker),
  showValues: v.boolean(),
  current: board,
  /** What `current` has replaced, the latest last. */
  earlier: v.array(board),
});

export const SOURCE_LANGUAGES = [
  "python",
  "cpp",
  "c",
  "javascript",
  "java",
  "pypy",
  "kotlin",
  "rust",
  "go",
  "csharp",
] as const;

const code = v.object({ language: v.picklist(SOURCE_LANGUAGES), text: v.string() });

/** A problem with its programs. This is also what a link and a saved file hold. */
export const task = v.object({
  problem: v.picklist(["own", ...GAMES]),
  /** The problem's page as text, or Competitive Companion's JSON. */
  page: v.optional(v.string()),
  /** The clipboard's, until the engine has made text of it. */
  html: v.optional(v.string()),
  /** Conditions that were read from the page, and what the user has made of them. */
  mended: v.optional(v.record(v.string(), v.string())),
  judge: v.optional(v.string()),
  program: code,
  reference: code,
  samples: v.array(v.object({ input: v.string(), output: v.string() })),
  cases: v.picklist(["guessed", "format", "generator"]),
  /** Until the user has changed the draft, there is none. */
  format: v.optional(v.string()),
  generator: code,
  /** As the controls have them. An empty one is left to the page or the judge. */
  limits: v.object({
    seconds: v.string(),
    memory: v.string(),
    tolerance: v.string(),
    budget: v.string(),
  }),
  ignoreCase: v.boolean(),
  anyOrder: v.optional(v.boolean()),
});

const remembered = v.object({ input: v.string(), guessed: v.boolean(), assumed: v.string() });
export const work = v.object({ id: v.string(), task, remembered: v.array(remembered) });

export const SCREENS = ["check", ...GAMES] as const;
export const screen = v.picklist(SCREENS);

/** Each of these parts is stored by itself. */
export const parts = {
  frame: v.object({ language: v.picklist(["en", "ko"]), screen }),
  check: v.object({ current: work, earlier: v.array(work) }),
  coin: gameScreen,
  sets: gameScreen,
  platforms: gameScreen,
  shisen: gameScreen,
};

export type State = { [Part in keyof typeof parts]: v.InferOutput<(typeof parts)[Part]> };
export type Screen = v.InferOutput<typeof screen>;
export type GameScreen = v.InferOutput<typeof gameScreen>;
export type Mode = GameScreen["mode"];
export type Board = v.InferOutput<typeof board>;
export type Input = v.InferOutput<typeof input>;
export type Rules = v.InferOutput<typeof rules>;
export type Maker = v.InferOutput<typeof maker>;
export type Sketch = v.InferOutput<typeof sketch>;
export type Move = v.InferOutput<typeof move>;

export type Code = v.InferOutput<typeof code>;
export type CheckTask = v.InferOutput<typeof task>;
export type Remembered = v.InferOutput<typeof remembered>;
export type Work = v.InferOutput<typeof work>;

export const classicRules: Rules = { rules: "classic", bends: "2", margin: true, gravity: false };

export const plainMaker: Maker = { layout: "", names: "", seed: "", grade: "", levels: "10" };

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

export function newBoard(given: Input, side: Board["side"] = "A"): Board {
  return { id: newId(), input: given, step: 0, moves: [], side };
}

const noCode: Code = { language: "python", text: "" };

export const emptyTask: CheckTask = {
  problem: "own",
  program: noCode,
  reference: noCode,
  samples: [{ input: "", output: "" }],
  cases: "guessed",
  generator: noCode,
  limits: { seconds: "", memory: "", tolerance: "", budget: "15" },
  ignoreCase: false,
};

export function newWork(given: CheckTask): Work {
  return { id: newId(), task: given, remembered: [] };
}

function firstScreen(game: Game): GameScreen {
  return {
    mode: "explain",
    size: sizes[game][0] ?? "",
    difficulty: "",
    showValues: false,
    current: newBoard({ text: samples[game][0], rules: classicRules }),
    earlier: [],
  };
}

export function firstState(): State {
  return {
    frame: { language: navigator.language.startsWith("ko") ? "ko" : "en", screen: "check" },
    check: { current: newWork(emptyTask), earlier: [] },
    coin: firstScreen("coin"),
    sets: firstScreen("sets"),
    platforms: firstScreen("platforms"),
    shisen: firstScreen("shisen"),
  };
}
