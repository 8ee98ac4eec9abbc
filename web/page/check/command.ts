// A request as files and a command line.
import type { PageRead, Request, SourceFile } from "./report.js";

function pageFile({ page }: Request): SourceFile | undefined {
  return page && { name: /^\s*\{/.test(page.text) ? "problem.json" : "page.txt", text: page.text };
}

export function filesOf(request: Request): SourceFile[] {
  const { program, reference, format, generator, samples } = request;
  const pairs = samples.flatMap(({ input, output }, index) => [
    { name: `samples/${index + 1}.in`, text: input },
    ...(output.trim() ? [{ name: `samples/${index + 1}.out`, text: output }] : []),
  ]);
  const files = [program, reference, pageFile(request), format, generator];
  return [...files.filter((file) => !!file), ...pairs];
}

/** Its words are the page's own names and numbers, so none needs quotes. */
export function commandFor(
  request: Request,
  limits: Pick<PageRead, "runSeconds" | "runMemory">,
): string {
  const page = pageFile(request)?.name;
  const flags = [
    [page === "page.txt" ? "statement" : "samples", page],
    ["ref", request.reference?.name],
    ["samples", request.samples.length > 0 && "samples"],
    ["format", request.format?.name],
    ["gen", request.generator?.name],
    ["judge", request.judge],
    ["run-time", request.seconds && (limits.runSeconds ?? request.seconds)],
    ["run-memory", request.memory && (limits.runMemory ?? request.memory)],
    ["tolerance", request.tolerance],
    ["compare", request.anyOrder && "unordered"],
  ];
  const words = flags.flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  if (request.ignoreCase) words.push("--ignore-case");
  return ["myosu check", request.game, ...words, request.program?.name].filter(Boolean).join(" ");
}
