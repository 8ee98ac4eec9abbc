// From a start and the moves that the state holds to each position of the game.
import type { Games, Position } from "../../src/index.js";
import type { Move } from "../state/model.js";
import { engine } from "./engine.js";

type Played = "platforms" | "shisen";

export interface Turn<G extends Played> {
  position: Position<G>;
  legal: Games[G]["move"][];
}

/** A move stands in one game only, so it tells the turn that follows it. */
const known = new WeakMap<object, Promise<unknown>>();

export async function replay<G extends Played>(
  game: G,
  start: Position<G>,
  moves: Move[],
): Promise<Turn<G>[]> {
  async function after(before: Position<G>, move?: Move): Promise<Turn<G>> {
    let position = before;
    if (move && "board" in move) position = { ...before, board: move.board } as Position<G>;
    else if (move)
      ({ position } = await engine.play(game, before, "to" in move ? move.to : move.path));
    return { position, legal: (await engine.moves(game, position)).moves };
  }

  const turns: Turn<G>[] = [];
  for (const move of [undefined, ...moves]) {
    const key = move ?? start;
    if (!known.has(key)) known.set(key, after(turns.at(-1)?.position ?? start, move));
    turns.push((await known.get(key)) as Turn<G>);
  }
  return turns;
}
