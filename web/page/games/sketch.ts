// Between an input and the editor's sketch of it. Each change becomes text, which the solver then
// reads like any other.
import type { Game, Position } from "../../src/index.js";
import type { Input, Sketch } from "../state/model.js";
import { objectIn } from "./input.js";

export function sketchOf(position: Position<Game>): Sketch {
  if ("n" in position)
    return { n: String(position.n), rows: position.operations.map((row) => row.map(String)) };
  const rows = position.board.map((row) => [...row].map(String));
  if ("aloc" in position)
    return { rows, aloc: position.aloc, bloc: position.bloc, turn: position.turn };
  return { rows, start: "start" in position ? position.start : undefined };
}

function keysOf(game: Game, { rows, n, aloc, bloc }: Sketch): object {
  const numbers = rows.map((row) => row.map(Number));
  if (game === "sets") return { n: Number(n), operations: numbers };
  if (game === "platforms") return { board: numbers, aloc, bloc };
  return { board: game === "coin" ? rows.map((row) => row.join("")) : rows };
}

/** A JSON input stays one, with all its other keys. */
export function withSketch(game: Game, input: Input, sketch: Sketch): Input {
  const json = objectIn(input.text);
  if (json) return { ...input, sketch, text: JSON.stringify({ ...json, ...keysOf(game, sketch) }) };
  const { rows, n, aloc, bloc } = sketch;
  const judges = game === "shisen" && input.rules.rules === "judge";
  const glued = game === "coin" || (judges && rows.flat().every((face) => face.length === 1));
  const lines = [
    n === undefined ? `${rows.length} ${rows[0]?.length}` : `${n} ${rows.length}`,
    ...rows.map((row) => row.join(glued ? "" : " ")),
    ...(aloc && bloc ? [aloc.join(" "), bloc.join(" ")] : []),
  ];
  return { ...input, sketch, text: lines.map((line) => `${line}\n`).join("") };
}
