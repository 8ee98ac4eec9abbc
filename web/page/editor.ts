// Edits an input cell by cell. Each change becomes text, which the solver then reads like any other.
import type { Cell, Game, Position } from "../src/index.js";
import { box, button, choices, element, field, select } from "./dom.js";
import { facesOf, Grid, platformLook, tileLook, type Look } from "./grid.js";
import { text } from "./strings.js";

type OnChange = (input: string) => void;

const MOST_CELLS = 2500;
const MOST_OPERATIONS = 100;

interface Canvas {
  rows: number;
  cols: number;
  brushes: [value: string, label: string][];
  look(cell: Cell): Look;
  put(cell: Cell, brush: string): void;
  write(): string;
}

function painter(canvas: Canvas, onchange: OnChange): HTMLElement {
  if (canvas.rows * canvas.cols > MOST_CELLS) return element("p", {}, text.tooBigToEdit);
  let brush = canvas.brushes[0]?.[0] ?? "";
  const grid = new Grid(canvas.rows, canvas.cols, (cell) => {
    canvas.put(cell, brush);
    grid.paint(canvas.look);
    onchange(`${canvas.rows} ${canvas.cols}\n${canvas.write()}\n`);
  });
  grid.paint(canvas.look);
  const palette = choices("row palette", canvas.brushes, brush, (chosen) => (brush = chosen));
  return box("view", element("p", { className: "help" }, text.brush), palette, grid.node);
}

function lettered(
  cells: string[][],
  brushes: Canvas["brushes"],
  look: (name: string) => Look,
  separator: string,
): Canvas {
  return {
    rows: cells.length,
    cols: cells[0]?.length ?? 0,
    brushes,
    look: ([row, col]) => look(cells[row]?.[col] ?? ""),
    put: ([row, col], brush) => cells[row]?.splice(col, 1, brush),
    write: () => cells.map((row) => row.join(separator)).join("\n"),
  };
}

function coinCanvas({ board }: Position<"coin">): Canvas {
  const look = (name: string): Look => ({
    name,
    label: name,
    className: name === "H" ? "wall" : "tile",
  });
  return lettered(
    board.map((row) => [...row]),
    [..."123456789H"].map((name) => [name, name]),
    look,
    "",
  );
}

function shisenCanvas(position: Position<"shisen">): Canvas {
  const cells = facesOf(position);
  const used = new Set(cells.flat());
  const spare = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((letter) => !used.has(letter)).slice(0, 2);
  const names = [...new Set([".", "*", ...[...used].sort(), ...spare])];
  return lettered(
    cells,
    names.map((name) => [name, tileLook(name).name]),
    tileLook,
    position.rules === "classic" ? " " : "",
  );
}

function platformsCanvas(position: Position<"platforms">): Canvas {
  return {
    rows: position.board.length,
    cols: position.board[0]?.length ?? 0,
    brushes: [
      ["gap", text.gap],
      ["platform", text.platform],
      ["aloc", "A"],
      ["bloc", "B"],
    ],
    look: (cell) => platformLook(position, cell),
    put(cell, brush) {
      position.board[cell[0]]?.splice(cell[1], 1, brush === "gap" ? 0 : 1);
      if (brush === "aloc" || brush === "bloc") position[brush] = cell;
    },
    write: () =>
      [...position.board, position.aloc, position.bloc].map((row) => row.join(" ")).join("\n"),
  };
}

function operationList(script: Position<"sets">, onchange: OnChange): HTMLElement {
  if (script.operations.length > MOST_OPERATIONS) return element("p", {}, text.tooBigToEdit);
  const changed = (): void =>
    onchange(
      [[script.n, script.operations.length], ...script.operations]
        .map((line) => line.join(" ") + "\n")
        .join(""),
    );
  const number = (
    value: number | undefined,
    ariaLabel: string,
    store: (value: number) => void,
  ): HTMLInputElement => {
    const control = element("input", { type: "number", min: "0", value: String(value), ariaLabel });
    control.onchange = () => {
      store(Number(control.value));
      changed();
    };
    return control;
  };
  const line = (operation: number[]): HTMLElement => {
    const name = text.operation(script.operations.indexOf(operation) + 1);
    const kind = select({ 0: text.merge, 1: text.ask }, (value) => {
      operation[0] = Number(value);
      changed();
    });
    Object.assign(kind, { value: String(operation[0]), ariaLabel: name });
    const ends = [1, 2].map((i) =>
      number(operation[i], `${name} ${i === 1 ? "a" : "b"}`, (value) => (operation[i] = value)),
    );
    const item = element(
      "li",
      {},
      box(
        "row",
        kind,
        ...ends,
        button(text.remove, () => {
          script.operations.splice(script.operations.indexOf(operation), 1);
          item.remove();
          add.focus();
          changed();
        }),
      ),
    );
    return item;
  };
  const list = element("ol", {}, ...script.operations.map(line));
  const add = button(text.add, () => {
    const operation = [1, 0, script.n];
    script.operations.push(operation);
    list.append(line(operation));
    changed();
  });
  return box(
    "view",
    box(
      "row",
      field(
        "n",
        number(script.n, "n", (value) => (script.n = value)),
      ),
    ),
    list,
    box("row", add),
  );
}

export function editor(game: Game, position: Position<Game>, onchange: OnChange): HTMLElement {
  const own = structuredClone(position) as never;
  if (game === "sets") return operationList(own, onchange);
  return painter(
    { coin: coinCanvas, platforms: platformsCanvas, shisen: shisenCanvas }[game](own),
    onchange,
  );
}
