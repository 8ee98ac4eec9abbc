// From what the screen holds to what the engine, or the command line, is given.
import type { CheckTask, Code, Remembered } from "../state/model.js";
import { text } from "../strings/index.js";
import type { Request, SourceFile } from "./report.js";

export const EXTENSIONS: Record<Code["language"], string> = {
  python: "py",
  cpp: "cpp",
  c: "c",
  javascript: "js",
  java: "java",
};

const RANGES = {
  seconds: [0.1, 60],
  memory: [8, 2048],
  tolerance: [0, 1],
  budget: [1, 600],
} as const;

const isGiven = (typed = ""): boolean => typed.trim() !== "";

function fileOf(stem: string, code: Code): SourceFile | undefined {
  return isGiven(code.text)
    ? { name: `${stem}.${EXTENSIONS[code.language]}`, text: code.text }
    : undefined;
}

export function samplesOf({ samples }: CheckTask): Request["samples"] {
  return samples
    .map((sample, index) => ({ name: `${index + 1}.in`, ...sample }))
    .filter(({ input, output }) => isGiven(input + output));
}

export function requestFor(task: CheckTask, remembered: Remembered[] = []): Request {
  const number = (typed: string): string | undefined =>
    isGiven(typed) ? String(Number(typed)) : undefined;
  const { seconds, memory, tolerance, budget } = task.limits;
  const common = { program: fileOf("mine", task.program), budget: number(budget), remembered };
  if (task.problem !== "own") return { ...common, game: task.problem, samples: [] };
  const { cases, format } = task;
  return {
    ...common,
    reference: fileOf("accepted", task.reference),
    generator: cases === "generator" ? fileOf("generator", task.generator) : undefined,
    format: cases === "format" && format?.trim() ? { name: "format.txt", text: format } : undefined,
    samples: samplesOf(task),
    ...{ seconds: number(seconds), memory: number(memory), tolerance: number(tolerance) },
    ignoreCase: task.ignoreCase || undefined,
  };
}

/** Why it cannot be checked yet. */
export function lackOf(task: CheckTask): string | undefined {
  const { program, game, reference, format, generator, samples } = requestFor(task);
  if (!program) return text.noProgram;
  for (const name of game
    ? (["budget"] as const)
    : (Object.keys(RANGES) as (keyof typeof RANGES)[])) {
    const [typed, [low, high]] = [task.limits[name], RANGES[name]];
    const fits = isGiven(typed)
      ? Number(typed) >= low && Number(typed) <= high
      : name === "tolerance";
    if (!fits) return text.badLimit(text.limitNames[name], low, high);
  }
  if (game) return undefined;
  if (task.cases === "generator" && !generator) return text.noGenerator;
  if (format || generator) return reference ? undefined : text.noReference;
  if (samples.length === 0) return text.noSamples;
  const open = samples.find(({ output }) => !reference && !isGiven(output));
  return open && text.noSampleOutput(parseInt(open.name));
}

export function filesOf({ program, reference, format, generator, samples }: Request): SourceFile[] {
  const pairs = samples.flatMap(({ name, input, output }) => [
    { name: `samples/${name}`, text: input },
    ...(isGiven(output) ? [{ name: `samples/${name.replace(".in", ".out")}`, text: output }] : []),
  ]);
  return [...[program, reference, format, generator].filter((file) => !!file), ...pairs];
}

/** Its words are the page's own names and numbers, so none needs quotes. */
export function commandFor(request: Request): string {
  const flags = {
    ref: request.reference?.name,
    samples: request.samples.length > 0 ? "samples" : undefined,
    format: request.format?.name,
    gen: request.generator?.name,
    tolerance: request.tolerance,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value] : [],
  );
  if (request.ignoreCase) words.push("--ignore-case");
  return ["myosu check", request.game, ...words, request.program?.name].filter(Boolean).join(" ");
}
