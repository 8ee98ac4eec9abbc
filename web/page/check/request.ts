// From what the screen holds to what the engine is given.
import type { CheckTask, Code, Remembered } from "../state/model.js";
import { text } from "../strings/index.js";
import { LANGUAGES, runsHere } from "./languages.js";
import type { Request, SourceFile } from "./report.js";

const RANGES = {
  seconds: [0.1, 60],
  memory: [8, 2048],
  tolerance: [0, 1],
  budget: [1, 600],
} as const;

const isGiven = (typed = ""): boolean => typed.trim() !== "";

function fileOf(stem: string, code: Code): SourceFile | undefined {
  return isGiven(code.text)
    ? { name: `${stem}.${LANGUAGES[code.language].extension}`, text: code.text }
    : undefined;
}

/** All but the programs and the limits. */
export function problemOf(task: CheckTask): Request {
  const { page, html, cases, format } = task;
  const mended = Object.entries(task.mended ?? {}).map(([from, to]) => ({ from, to }));
  return {
    page: page?.trim() ? { name: text.pageSample, text: page, html } : undefined,
    mended: mended.length > 0 ? mended : undefined,
    samples: task.samples
      .map((sample, index) => ({ name: text.sample(index + 1), ...sample }))
      .filter(({ input, output }) => isGiven(input + output)),
    format: cases === "format" && format?.trim() ? { name: "format.txt", text: format } : undefined,
    generator: cases === "generator" ? fileOf("generator", task.generator) : undefined,
    remembered: [],
  };
}

export function requestFor(task: CheckTask, remembered: Remembered[] = []): Request {
  const number = (typed: string): string | undefined =>
    isGiven(typed) ? String(Number(typed)) : undefined;
  const { seconds, memory, tolerance, budget } = task.limits;
  const common = { program: fileOf("mine", task.program), budget: number(budget), remembered };
  if (task.problem !== "own") return { ...common, game: task.problem, samples: [] };
  return {
    ...problemOf(task),
    ...common,
    reference: fileOf("accepted", task.reference),
    judge: task.judge,
    ...{ seconds: number(seconds), memory: number(memory), tolerance: number(tolerance) },
    ignoreCase: task.ignoreCase || undefined,
    anyOrder: task.anyOrder || undefined,
  };
}

/** Why it cannot be checked yet. */
export function lackOf(task: CheckTask): string | undefined {
  const { program, game, page, reference, format, generator, samples } = requestFor(task);
  if (!program) return text.noProgram;
  for (const name of game
    ? (["budget"] as const)
    : (Object.keys(RANGES) as (keyof typeof RANGES)[])) {
    const [typed, [low, high]] = [task.limits[name], RANGES[name]];
    const fits = isGiven(typed) ? Number(typed) >= low && Number(typed) <= high : name !== "budget";
    if (!fits) return text.badLimit(text.limitNames[name], low, high);
  }
  if (game) return undefined;
  if (task.cases === "generator" && !generator) return text.noGenerator;
  if (generator && !reference) return text.noReference;
  if (!page && !format && !generator && samples.length === 0) return text.noProblem;
  const open = task.samples.findIndex(({ input, output }) => isGiven(input) && !isGiven(output));
  return open >= 0 && !reference ? text.noSampleOutput(open + 1) : undefined;
}

/** Of the programs that a check would run. */
export function languagesOf(task: CheckTask): Code["language"][] {
  const request = requestFor(task);
  return (["program", "reference", "generator"] as const)
    .filter((name) => request[name])
    .map((name) => task[name].language);
}

export function foreignLanguageOf(task: CheckTask): Code["language"] | undefined {
  return languagesOf(task).find((language) => !runsHere(language));
}
