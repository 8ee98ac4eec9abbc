// A board of buttons. It is one stop for the Tab key, and the arrow keys move within it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../src/index.js";
import { text } from "../strings/index.js";
import { Viewport, type Area } from "../ui/viewport.js";
import type { Look } from "./looks.js";

// In pixels at a scale of 1, as the style sheet has them.
const WIDTH = 44;
const HEIGHT = 48;
const MARGIN = 16;

const arrows: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  rows: number;
  cols: number;
  look: (cell: Cell) => Look;
  onPick: (cell: Cell) => void;
  /** Cells to keep in sight. */
  focus?: Cell[];
  /** A line through the centres of these cells, which fades by itself. */
  trace?: Cell[];
}

function areaOf(cells: Cell[]): Area {
  const [rows, cols] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  return [
    Math.min(...cols) * WIDTH,
    Math.min(...rows) * HEIGHT,
    (Math.max(...cols) + 1) * WIDTH + 2 * MARGIN,
    (Math.max(...rows) + 1) * HEIGHT + 2 * MARGIN,
  ];
}

export function Grid({ rows, cols, look, onPick, focus, trace }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const [stop, setStop] = useState(0);
  const place = (at: number, count: number): number =>
    Math.min(Math.max(at + 0.5, -0.25), count + 0.25);
  const points = trace?.map(([row, col]) => `${place(col, cols)},${place(row, rows)}`).join(" ");

  function button(index: number): JSX.Element {
    const [row, col] = [Math.floor(index / cols), index % cols];
    const { name, label, note, className } = look([row, col]);
    return (
      <button
        type="button"
        class={className}
        data-cell={`${row},${col}`}
        aria-label={text.cell(row, col, name)}
        tabIndex={index === Math.min(stop, rows * cols - 1) ? 0 : -1}
        onClick={() => onPick([row, col])}
        onFocus={() => setStop(index)}
        onKeyDown={(event) => {
          const way = arrows[event.key];
          if (!way) return;
          event.preventDefault();
          const next = `[data-cell="${row + way[0]},${col + way[1]}"]`;
          board.current?.querySelector<HTMLElement>(next)?.focus();
        }}
      >
        {label}
        {note && <small>{note}</small>}
      </button>
    );
  }

  return (
    <Viewport
      width={cols * WIDTH + 2 * MARGIN}
      height={rows * HEIGHT + 2 * MARGIN}
      readable={0.68}
      smallest={0.24}
      focus={focus?.length ? areaOf(focus) : undefined}
    >
      <div class="mat">
        <div
          ref={board}
          class="grid"
          role="group"
          aria-label={text.board}
          style={{ "--cols": cols }}
        >
          {Array.from({ length: rows * cols }, (_, index) => button(index))}
          {points && (
            <svg key={points} viewBox={`0 0 ${cols} ${rows}`} preserveAspectRatio="none">
              <polyline points={points} />
            </svg>
          )}
        </div>
      </div>
    </Viewport>
  );
}
