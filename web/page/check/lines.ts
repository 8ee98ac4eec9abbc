// The lines of a program that is edited after its check.
import type { Report } from "./report.js";

const linesOf = (source: string): string[] => source.split(/\r?\n/);

/** Where a line of `before` is in `after`. Nothing if it is gone. Lines count from 1. */
export function lineNow(line: number, before: string, after: string): number | undefined {
  const [old, now] = [linesOf(before), linesOf(after)];
  const isSame = (from: number, to: number, shift: number): boolean =>
    old.slice(from, to).every((row, index) => row === now[from + index + shift]);
  const shift = now.length - old.length;
  if (isSame(0, line, 0)) return line;
  if (isSame(line - 1, old.length, shift)) return line + shift;
  const equal = now.flatMap((row, index) => (row === old[line - 1] ? [index + 1] : []));
  const [nearest] = equal.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return nearest ?? (isSame(0, line - 1, 0) && isSame(line, old.length, shift) ? line : undefined);
}

/** Nothing unless each line that the fix changes is as it was. */
export function withFix(source: string, fix: Report["fix"]): string | undefined {
  const lines = linesOf(source);
  if (fix.some(({ line, before }) => lines[line - 1]?.trimEnd() !== before.trimEnd())) return;
  for (const { line, after } of fix.toReversed())
    lines.splice(line - 1, 1, ...(after ? [after] : []));
  return lines.join("\n");
}
