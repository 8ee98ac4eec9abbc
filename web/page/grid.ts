// A board of buttons. It is one stop for the Tab key, and the arrow keys move within it.
import type { Cell, Position } from "../src/index.js";
import { box, element } from "./dom.js";
import { text } from "./strings.js";

export interface Look {
  /** What a screen reader says. */
  name: string;
  label?: string;
  note?: string;
  className: string;
}

const arrows: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}

export class Grid {
  readonly node: HTMLElement;
  private readonly board = element("div", {
    className: "grid",
    role: "group",
    ariaLabel: text.board,
  });
  private readonly cells: HTMLButtonElement[] = [];

  constructor(
    private readonly rows: number,
    private readonly cols: number,
    onpick: (cell: Cell) => void,
  ) {
    for (let i = 0; i < rows * cols; i++) {
      const [row, col] = this.cellAt(i);
      const control = element("button", { type: "button", tabIndex: i === 0 ? 0 : -1 });
      control.dataset.cell = `${row},${col}`;
      control.onclick = () => onpick([row, col]);
      control.onfocus = () =>
        this.cells.forEach((other) => (other.tabIndex = other === control ? 0 : -1));
      control.onkeydown = (event) => {
        const way = arrows[event.key];
        if (!way) return;
        event.preventDefault();
        if (col + way[1] >= 0 && col + way[1] < cols)
          this.cells[i + way[0] * cols + way[1]]?.focus();
      };
      this.cells.push(control);
    }
    this.board.append(...this.cells);
    this.board.style.setProperty("--cols", String(cols));
    this.node = box("scroller", this.board);
  }

  paint(lookOf: (cell: Cell) => Look): void {
    this.cells.forEach((control, i) => {
      const cell = this.cellAt(i);
      const { name, label = "", note, className } = lookOf(cell);
      control.className = className;
      control.ariaLabel = text.cell(...cell, name);
      control.replaceChildren(label, note ? element("small", {}, note) : "");
    });
  }

  /** Draws a line through the centres of these cells, which fades by itself. */
  trace(path: Cell[]): void {
    const namespace = "http://www.w3.org/2000/svg";
    const picture = document.createElementNS(namespace, "svg");
    const line = document.createElementNS(namespace, "polyline");
    const place = (at: number, count: number): number =>
      Math.min(Math.max(at + 0.5, -0.25), count + 0.25);
    picture.setAttribute("viewBox", `0 0 ${this.cols} ${this.rows}`);
    picture.setAttribute("preserveAspectRatio", "none");
    line.setAttribute(
      "points",
      path.map(([row, col]) => `${place(col, this.cols)},${place(row, this.rows)}`).join(" "),
    );
    picture.append(line);
    this.board.append(picture);
    setTimeout(() => picture.remove(), 600);
  }

  private cellAt(index: number): Cell {
    return [Math.floor(index / this.cols), index % this.cols];
  }
}

export function facesOf(position: Position<"shisen">): string[][] {
  return position.board.map((row) => [...row]);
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
