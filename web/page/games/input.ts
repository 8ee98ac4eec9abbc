// How an input's text and the rule controls agree, and what the solver makes of them.
import * as v from "valibot";
import type { Game, Position, ShisenRules } from "../../src/index.js";
import { classicRules, SHIFTS, type Input, type Rules } from "../state/model.js";
import { text } from "../strings/index.js";
import { isWholeNumber } from "../ui/controls.js";
import { engine } from "./engine.js";

const MOST_ELEMENTS = 10_000_000;
const RULE_KEYS = ["rules", "bends", "margin", "gravity", "shift", "groups"];

/** The text as a JSON object, if it is one. */
export function objectIn(typed: string): Record<string, unknown> | undefined {
  try {
    return /^\s*\{/.test(typed) ? (JSON.parse(typed.trim()) as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

export function namesIn(list: string): string[] {
  return list.split(/[\s,]+/).filter((name) => name !== "");
}

export function flagsOf(game: Game, rules: Rules): ShisenRules {
  if (game !== "shisen") return {};
  return rules.rules === "judge" ? { rules: "judge" } : { ...rules, bends: Number(rules.bends) };
}

/** The lines of a pack, if that is what the text is. */
export function levelsIn(typed: string): string[] | undefined {
  const lines = typed.split("\n").filter((line) => line.trim());
  return lines.length > 1 && lines.every(objectIn) ? lines : undefined;
}

/** Arguments of `solution()`, or rows of letters with no spaces, each letter twice. */
function isJudgesForm(typed: string): boolean {
  const [head = "", ...rows] = typed
    .slice(0, 20_000)
    .trim()
    .split("\n")
    .map((line) => line.trim());
  const cells = rows.join("");
  const letters =
    /^\d+\s+\d+$/.test(head) && /^[A-Z.*]+$/.test(cells) ? cells.match(/[A-Z]/g) : null;
  const paired = !!letters?.every((letter) => cells.split(letter).length === 3);
  return paired || /^\s*\d+[\s,]+\d+[\s,]+\[/.test(typed);
}

/** The controls follow the rules that a JSON board states, and the judge's own forms of input. */
export function withText(game: Game, before: Input, typed: string): Input {
  if (game !== "shisen") return { text: typed, rules: before.rules };
  if (isJudgesForm(typed) && !isJudgesForm(before.text))
    return { text: typed, rules: { ...before.rules, rules: "judge" } };
  const { rules, bends, margin, gravity, shift, groups } = objectIn(typed) ?? {};
  const stated = rules === "judge" || rules === "classic";
  const base: Rules = stated ? { ...classicRules, rules } : before.rules;
  return {
    text: typed,
    rules: {
      rules: base.rules,
      bends: typeof bends === "number" ? String(bends) : base.bends,
      margin: typeof margin === "boolean" ? margin : base.margin,
      gravity: typeof gravity === "boolean" ? gravity : shift ? shift === "down" : base.gravity,
      shift: shift || gravity === true ? SHIFTS.find((mode) => mode === shift) : base.shift,
      groups: v.is(v.array(v.array(v.string())), groups) ? groups : base.groups,
    },
  };
}

/** A text with nothing before it. */
export function inputOf(game: Game, typed: string): Input {
  return withText(game, { text: "", rules: classicRules }, typed);
}

/** And a JSON board that states its rules follows the controls. */
export function withRules(input: Input, rules: Rules): Input {
  const entries = Object.entries(objectIn(input.text) ?? {});
  const rest = entries.filter(([key]) => !RULE_KEYS.includes(key));
  if (rest.length === entries.length || !isWholeNumber(rules.bends)) return { ...input, rules };
  const restated = { ...Object.fromEntries(rest), ...flagsOf("shisen", rules) };
  return { ...input, rules, text: JSON.stringify(restated) };
}

export function rulesProblem(game: Game, { rules, bends }: Rules): string | undefined {
  return game === "shisen" && rules === "classic" && !isWholeNumber(bends)
    ? text.noBends
    : undefined;
}

function sketchProblem({ sketch }: Input): string | undefined {
  if (sketch?.n === undefined) return undefined;
  if (!isWholeNumber(sketch.n)) return text.noN;
  const lacking = sketch.rows.findIndex((row) => !row.every(isWholeNumber));
  return lacking < 0 ? undefined : text.noElement(lacking + 1);
}

export async function read<G extends Game>(game: G, input: Input): Promise<Position<G>> {
  const problem = rulesProblem(game, input.rules) ?? sketchProblem(input);
  if (problem) throw new Error(problem);
  const position = await engine.parse(game, input.text, flagsOf(game, input.rules));
  if ("n" in position && position.n > MOST_ELEMENTS) throw new Error(text.tooBigForPage);
  return position;
}

/** In the judge's form, where that says all. */
export async function inputFor(game: Game, position: Position<Game>): Promise<Input> {
  const json = JSON.stringify(position);
  const stated = inputOf(game, json);
  const plain = { ...stated, text: await engine.format(game, position) };
  const again = await engine.parse(game, plain.text, flagsOf(game, plain.rules)).catch(() => null);
  return JSON.stringify(again) === json ? plain : stated;
}
