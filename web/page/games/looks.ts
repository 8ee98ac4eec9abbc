// How the cells of each game look.
import type { Cell, Position } from "../../src/index.js";
import { text } from "../strings/index.js";

export interface Look {
  /** What a screen reader says. */
  name: string;
  label?: string;
  note?: string;
  className: string;
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && a[0] === b?.[0] && a[1] === b[1];
}

export function facesOf(position: Position<"shisen">): string[][] {
  return position.board.map((row) => [...row]);
}

export function isTile(face: string): boolean {
  return face !== "." && face !== "*";
}

/** Dealt faces, such as "c4", become a number and a suit with its own shape and colour. */
export function tileLook(face: string): Look {
  if (face === ".") return { name: text.empty, className: "void" };
  if (face === "*") return { name: text.wall, className: "wall" };
  const suit = /^[a-e][1-9]$/.test(face) ? "abcde".indexOf(face.charAt(0)) : -1;
  if (suit < 0)
    return { name: face, label: face, className: face.length > 2 ? "tile long" : "tile" };
  const shape = "●▲■◆★".charAt(suit);
  return {
    name: face.charAt(1) + shape,
    label: face.charAt(1),
    note: shape,
    className: `tile suit${suit}`,
  };
}

export function platformLook({ board, aloc, bloc }: Position<"platforms">, cell: Cell): Look {
  const solid = board[cell[0]]?.[cell[1]] === 1;
  const label = (sameCell(cell, aloc) ? "A" : "") + (sameCell(cell, bloc) ? "B" : "");
  return {
    name: `${label} ${solid ? text.platform : text.gap}`.trim(),
    label,
    className: `${solid ? "tile" : "gap"} ${label && `player player${label}`}`,
  };
}
