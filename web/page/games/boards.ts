// The changes that a game's screen makes to the state. None of them loses a board or a game.
import type { Game } from "../../src/index.js";
import type { SharedBoard } from "../state/link.js";
import { newBoard, newId, type Board, type Input, type Mode } from "../state/model.js";
import { broughtBack, replaced } from "../state/shelf.js";
import { state, update } from "../state/store.js";
import { engine } from "./engine.js";
import { inputFor, inputOf, levelsIn, rulesProblem, withRules } from "./input.js";

export function modesOf(game: Game): Mode[] {
  return game === "platforms" || game === "shisen"
    ? ["explain", "play", "edit"]
    : ["explain", "edit"];
}

/** What the input panel holds. */
export function typedIn(game: Game): Input {
  return state[game].current.draft ?? state[game].current.input;
}

export function changeBoard(game: Game, change: Partial<Board>): void {
  update(game, { current: { ...state[game].current, ...change } });
}

// An edit that leads back to the board keeps its sketch, so that the editor stays as it is.
export function setDraft(game: Game, draft: Input): void {
  const { input } = state[game].current;
  const same =
    draft.text === input.text && JSON.stringify(draft.rules) === JSON.stringify(input.rules);
  changeBoard(game, same ? { draft: undefined, input: draft.sketch ? draft : input } : { draft });
}

function succeed(game: Game, old: Board, next: Board): void {
  update(game, replaced({ ...state[game], current: old }, { ...next, replaces: old.id }));
}

export function replaceBoard(game: Game, input: Input, side = state[game].current.side): void {
  succeed(game, state[game].current, newBoard(input, side));
}

/** The first goes on the stage, and the others on the shelf. Each is a board in JSON. */
export function openLevels(game: Game, lines: string[]): void {
  const [pack, count] = [newId(), lines.length];
  const [first, ...others] = lines.map((line, index) => ({
    ...newBoard(inputOf(game, line)),
    level: { pack, number: index + 1, count },
  }));
  if (!first) return;
  update(game, { earlier: [...state[game].earlier, ...others.reverse()] });
  succeed(game, state[game].current, first);
}

/** Puts what the panel holds on the stage. Other rules for an unplayed board replace nothing. */
export function loadDraft(game: Game): void {
  const { draft, ...board } = state[game].current;
  if (!draft || rulesProblem(game, draft.rules)) return;
  const levels = levelsIn(draft.text);
  const sameBoard = withRules(board.input, draft.rules).text === draft.text;
  if (levels) {
    changeBoard(game, { draft: undefined });
    openLevels(game, levels);
  } else if (sameBoard && board.moves.length === 0) {
    changeBoard(game, { input: draft, draft: undefined, step: 0 });
  } else {
    succeed(game, board, newBoard(draft, board.side));
  }
}

export function restart(game: Game, side = state[game].current.side): void {
  const { current } = state[game];
  const { input, draft, level, moves } = current;
  if (moves.length === 0) changeBoard(game, { side });
  else succeed(game, current, { ...newBoard(input, side), draft, level });
}

/**
 * Takes the game back to its first `kept` moves. If it has none to take back (-1), then to the
 * game that it replaced. Nothing if there is no such game either.
 */
export function undoer(game: Game, kept: number): (() => void) | undefined {
  const { current, earlier } = state[game];
  if (kept >= 0) return () => changeBoard(game, { moves: current.moves.slice(0, kept) });
  const last = earlier.find(({ id }) => id === current.replaces);
  return last?.moves.length ? () => update(game, broughtBack(state[game], last.id)) : undefined;
}

/** Throws for an illegal board. It is dropped if it is no longer `wanted` once it is read. */
export async function openBoard(
  { game, playing, json }: SharedBoard,
  wanted: () => boolean,
): Promise<void> {
  const input = await inputFor(game, await engine.parse(game, json, {}));
  if (!wanted()) return;
  replaceBoard(game, input, "A");
  update(game, { mode: playing && modesOf(game).includes("play") ? "play" : "explain" });
  update("frame", { screen: game });
}
