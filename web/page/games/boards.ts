// The changes that a game's screen makes to the state. None of them loses a board or a game.
import type { Game } from "../../src/index.js";
import type { SharedBoard } from "../state/link.js";
import { newBoard, type Board, type Input, type Mode } from "../state/model.js";
import { broughtBack, replaced } from "../state/shelf.js";
import { state, update } from "../state/store.js";
import { engine } from "./engine.js";
import { inputFor, rulesProblem } from "./input.js";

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

export function setDraft(game: Game, draft: Input): void {
  const { input } = state[game].current;
  const same =
    draft.text === input.text && JSON.stringify(draft.rules) === JSON.stringify(input.rules);
  changeBoard(game, { draft: same ? undefined : draft });
}

export function replaceBoard(game: Game, input: Input, side = state[game].current.side): void {
  update(game, replaced(state[game], newBoard(input, side)));
}

/** Puts what the panel holds on the stage. */
export function loadDraft(game: Game): void {
  const { draft, ...board } = state[game].current;
  if (!draft || rulesProblem(game, draft.rules)) return;
  update(game, replaced({ ...state[game], current: board }, newBoard(draft, board.side)));
}

export function restart(game: Game, side = state[game].current.side): void {
  const { current } = state[game];
  if (current.moves.length === 0) changeBoard(game, { side });
  else
    update(game, replaced(state[game], { ...newBoard(current.input, side), draft: current.draft }));
}

/**
 * Takes the game back to its first `kept` moves. If it has none to take back (-1), then to the
 * game that it replaced. Nothing if there is no such game either.
 */
export function undoer(game: Game, kept: number): (() => void) | undefined {
  const { current, earlier } = state[game];
  if (kept >= 0) return () => changeBoard(game, { moves: current.moves.slice(0, kept) });
  const last = earlier.at(-1);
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
