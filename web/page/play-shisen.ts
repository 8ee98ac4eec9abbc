// A game of Shisen-Sho. Each position is solved in the background, which gives both the warning
// and a hint that cannot lose.
import type { Cell, Position, ShisenMove } from "../src/index.js";
import { box, button, element, setUsable } from "./dom.js";
import type { Context } from "./engine.js";
import { facesOf, Grid, sameCell, tileLook } from "./grid.js";
import { text } from "./strings.js";

interface Turn {
  position: Position<"shisen">;
  /** Pairs removed so far. */
  played: number;
  moves: ShisenMove[];
  /** A win from here, or null if there is none. Absent until it is proved. */
  win?: ShisenMove[] | null;
  solving?: Promise<void>;
}

/** The last game. It goes on after a change of language, mode or tab. */
let lastTurns: Turn[] = [];

function joins({ path }: ShisenMove, a: Cell, b: Cell): boolean {
  return [a, b].every((cell) => sameCell(path[0], cell) || sameCell(path.at(-1), cell));
}

export function playShisen(
  start: Position<"shisen">,
  { search, rules, attempt, signal }: Context,
): HTMLElement {
  if (JSON.stringify(lastTurns[0]?.position) !== JSON.stringify(start)) lastTurns = [];
  const turns = lastTurns;
  let picked: Cell | undefined;
  let hinted: ShisenMove | undefined;
  let remark = "";
  let queue: Promise<unknown> = Promise.resolve();

  // Quick clicks wait for the move before them, and are not lost.
  function inOrder(task: (now: Turn) => unknown): void {
    const run = queue.then(() => {
      const now = turns.at(-1);
      return now && !signal.aborted ? task(now) : undefined;
    });
    queue = run.catch(() => undefined);
    attempt(() => run.finally(paint));
  }

  async function enter(
    position: Position<"shisen">,
    played: number,
    win?: ShisenMove[] | null,
  ): Promise<void> {
    const turn: Turn = { position, played, moves: await rules.moves("shisen", position), win };
    if (signal.aborted) return;
    turns.push(turn);
    [picked, hinted, remark] = [undefined, undefined, ""];
    attempt(() => prove(turn));
  }

  async function prove(turn: Turn): Promise<void> {
    if (turn.win !== undefined) return;
    turn.solving ??= search
      .solve("shisen", turn.position)
      .then((solution) => {
        if (solution.answer !== null)
          turn.win = solution.answer === "IMPOSSIBLE" ? null : solution.moves;
      })
      .finally(() => {
        turn.solving = undefined;
        paint();
      });
    await turn.solving;
  }

  async function pick(now: Turn, cell: Cell): Promise<void> {
    const faceAt = ([row, col]: Cell): string => facesOf(now.position)[row]?.[col] ?? ".";
    const first = picked;
    picked = sameCell(first, cell) || [".", "*"].includes(faceAt(cell)) ? undefined : cell;
    remark = "";
    if (!first || !picked || faceAt(first) !== faceAt(cell)) return;
    const move = now.moves.find((legal) => joins(legal, first, cell));
    if (!move) {
      remark = text.noPath;
      return;
    }
    grid.trace(move.path);
    const { position } = await rules.play("shisen", now.position, move.path);
    // A lost game stays lost, and a known win needs no new search while it is followed.
    const followed = now.win?.[0] && joins(now.win[0], first, cell) ? now.win.slice(1) : undefined;
    await enter(position, now.played + 1, now.win === null ? null : followed);
  }

  async function reshuffle(now: Turn): Promise<void> {
    if (
      facesOf(now.position)
        .flat()
        .every((face) => face === "." || face === "*")
    )
      return;
    // The dealer takes classic rules, of which the judge's are a special case.
    const judge = now.position.rules !== "classic";
    const given = judge
      ? ({ board: now.position.board, rules: "classic", bends: 1, margin: false } as const)
      : now.position;
    const [level] = await search.generate("shisen", { reshuffle: given, seed: Date.now() });
    await enter({ ...now.position, board: level.board }, now.played, level.moves);
  }

  function rewind(length: number): void {
    turns.length = Math.max(length, 1);
    [picked, hinted, remark] = [undefined, undefined, ""];
    if (!turns.some((turn) => turn.solving)) search.cancel();
  }

  /** The first of the lost positions that end the game so far. */
  const firstLost = (): number => turns.findLastIndex((turn) => turn.win !== null) + 1;

  function verdict(now: Turn): string {
    if (now.win === undefined) return now.solving ? text.checking : text.unchecked;
    if (now.win) return text.winnable;
    const ruin = turns[firstLost()];
    return ruin && turns[firstLost() - 1]?.win ? text.ruined(ruin.played) : text.hopeless;
  }

  function paint(): void {
    const now = turns.at(-1);
    if (!now) return;
    const faces = facesOf(now.position);
    grid.paint((cell) => {
      const look = tileLook(faces[cell[0]]?.[cell[1]] ?? ".");
      if (sameCell(cell, picked))
        return { ...look, name: `✓ ${look.name}`, className: `${look.className} picked` };
      return hinted && joins(hinted, cell, cell)
        ? { ...look, name: `? ${look.name}`, className: `${look.className} hinted` }
        : look;
    });
    const pairs = faces.flat().filter((face) => face !== "." && face !== "*").length / 2;
    const parts = [
      text.pairsLeft(pairs),
      verdict(now),
      now.moves.length === 0 ? text.stuck : remark,
    ];
    status.textContent = pairs === 0 ? text.cleared : parts.join(" ").trim();
    status.className = `status ${pairs === 0 ? "won" : now.win === null ? "lost" : ""}`;
    goBack.hidden = now.win !== null || firstLost() === 0;
    setUsable(undo, turns.length > 1);
    setUsable(hint, pairs > 0 && now.win !== null);
  }

  const grid = new Grid(start.board.length, facesOf(start)[0]?.length ?? 0, (cell) =>
    inOrder((now) => pick(now, cell)),
  );
  const status = element("p", { className: "status", role: "status" });
  const undo = button(text.undo, () => inOrder(() => rewind(turns.length - 1)));
  const goBack = button(text.undoRuin, () => inOrder(() => rewind(firstLost())));
  const hint = button(
    text.hint,
    () =>
      inOrder((now) =>
        attempt(async () => {
          await prove(now);
          if (now !== turns.at(-1)) return;
          [picked, hinted] = [undefined, now.win?.[0]];
          remark = hinted ? text.hinted(tileLook(hinted.face).name) : "";
          paint();
        }),
      ),
    "primary",
  );
  goBack.hidden = true;
  if (turns.length > 0) inOrder((now) => attempt(() => prove(now)));
  else attempt(() => enter(start, 0).then(paint));
  return box(
    "view",
    box(
      "row",
      hint,
      undo,
      button(text.reshuffle, () => inOrder(reshuffle)),
      button(text.restart, () => inOrder(() => rewind(1))),
    ),
    grid.node,
    box("row verdict", status, goBack),
  );
}
