// Whether each position of a game can be won. That gives both the warning and a hint that cannot
// lose.
import type { Cell, ShisenMove } from "../../src/index.js";
import type { Move } from "../state/model.js";
import type { Job } from "../ui/task.js";
import { engine } from "./engine.js";
import { sameCell } from "./looks.js";
import type { Turn } from "./replay.js";

/** A win from there, or null if there is none. */
type Win = ShisenMove[] | null;

const wins = new WeakMap<Turn<"shisen">, Win>();

export function joins({ path }: ShisenMove, ...cells: Cell[]): boolean {
  return cells.every((cell) => sameCell(path[0], cell) || sameCell(path.at(-1), cell));
}

/** A lost game stays lost, and a known win needs no new search while it is followed. */
export async function winAt(
  job: Job,
  turns: Turn<"shisen">[],
  moves: Move[],
  index: number,
): Promise<Win> {
  const [turn, before, move] = [turns[index], turns[index - 1], moves[index - 1]];
  if (!turn) return null;
  if (before && move && "path" in move && !wins.has(turn)) {
    const earlier = wins.get(before);
    if (earlier === null) wins.set(turn, null);
    else if (earlier?.[0] && joins(earlier[0], ...move.path)) wins.set(turn, earlier.slice(1));
  }
  if (!wins.has(turn)) {
    const solution = await engine.solve(job, "shisen", turn.position);
    wins.set(turn, solution.answer === "IMPOSSIBLE" ? null : solution.moves);
  }
  return wins.get(turn) ?? null;
}

/** For a lost game: the index of the move that lost it, or -1 if it could never be won. */
export async function ruinOf(job: Job, turns: Turn<"shisen">[], moves: Move[]): Promise<number> {
  const dealt = moves.findLastIndex((move) => "board" in move) + 1;
  let [winnable, lost] = [dealt - 1, moves.length];
  while (lost - winnable > 1) {
    const middle = Math.ceil((winnable + lost) / 2);
    if (await winAt(job, turns, moves, middle)) winnable = middle;
    else lost = middle;
  }
  return winnable < dealt ? -1 : winnable;
}
