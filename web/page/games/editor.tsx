// Edits what the input panel holds, cell by cell, and answers it as it changes.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell, Game } from "../../src/index.js";
import type { Sketch } from "../state/model.js";
import { text } from "../strings/index.js";
import { Button, Choices, Field, NumberBox, Problem, Select } from "../ui/controls.js";
import { useTask } from "../ui/task.js";
import { setDraft, typedIn } from "./boards.js";
import { engine } from "./engine.js";
import { Grid } from "./grid.js";
import { read } from "./input.js";
import { platformLook, sameCell, tileLook, type Look } from "./looks.js";
import { sketchOf, withSketch } from "./sketch.js";
import { Answer, Waiting } from "./status.js";

const MOST_CELLS = 2500;
const MOST_OPERATIONS = 100;

interface Props {
  game: Game;
  sketch: Sketch;
  onChange: (sketch: Sketch) => void;
}

function brushesFor(game: Game, { rows }: Sketch, held = "."): [string, string][] {
  if (game === "coin") return [..."123456789H"].map((name) => [name, name]);
  if (game === "platforms")
    return [
      ["0", text.gap],
      ["1", text.platform],
      ["aloc", "A"],
      ["bloc", "B"],
    ];
  const used = new Set(rows.flat());
  const spare = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((letter) => !used.has(letter)).slice(0, 2);
  const names = new Set([".", "*", ...[...used, ...spare, held].sort()]);
  return [...names].map((name) => [name, tileLook(name).name]);
}

function looksOf(game: Game, { rows, start, aloc, bloc }: Sketch): (cell: Cell) => Look {
  if (aloc && bloc) {
    const board = rows.map((row) => row.map(Number));
    return (cell) => platformLook({ board, aloc, bloc }, cell);
  }
  return (cell) => {
    const name = rows[cell[0]]?.[cell[1]] ?? "";
    if (game === "shisen") return tileLook(name);
    const note = sameCell(start, cell) ? "●" : undefined;
    return { name, label: name, note, className: name === "H" ? "wall" : "tile" };
  };
}

function Painter({ game, sketch, onChange }: Props): JSX.Element {
  const [held, setHeld] = useState<string>();
  const brushes = brushesFor(game, sketch, held);
  const brush = held ?? brushes[0]?.[0] ?? "";
  const { rows } = sketch;

  function paint([row, col]: Cell): void {
    const player = brush === "aloc" || brush === "bloc";
    const line = rows[row]?.with(col, player ? "1" : brush) ?? [];
    onChange({ ...sketch, rows: rows.with(row, line), ...(player && { [brush]: [row, col] }) });
  }

  return (
    <>
      <p class="help">{text.brush}</p>
      <Choices class="row palette" options={brushes} value={brush} onChoose={setHeld} />
      <Grid
        rows={rows.length}
        cols={rows[0]?.length ?? 0}
        look={looksOf(game, sketch)}
        onPick={paint}
      />
    </>
  );
}

function OperationList({ sketch, onChange }: Props): JSX.Element {
  const { rows, n = "" } = sketch;
  const setRows = (changed: string[][]): void => onChange({ ...sketch, rows: changed });

  function line(row: string[], index: number): JSX.Element {
    const name = text.operation(index + 1);
    const setter = (at: number) => (value: string) =>
      setRows(rows.with(index, row.with(at, value)));
    const [kind = "", a = "", b = ""] = row;
    const kinds = Object.entries({ 0: text.merge, 1: text.ask });
    return (
      <li>
        <div class="row">
          <Select label={name} options={kinds} value={kind} onChoose={setter(0)} />
          <NumberBox label={`${name} a`} value={a} onType={setter(1)} />
          <NumberBox label={`${name} b`} value={b} onType={setter(2)} />
          <Button label={text.remove} onPress={() => setRows(rows.toSpliced(index, 1))}>
            ✕
          </Button>
        </div>
      </li>
    );
  }

  return (
    <>
      <div class="row">
        <Field label="n">
          <NumberBox label="n" value={n} onType={(typed) => onChange({ ...sketch, n: typed })} />
        </Field>
      </div>
      <ol>{rows.map(line)}</ol>
      <div class="row">
        <Button onPress={() => setRows([...rows, ["1", "0", n]])}>{text.add}</Button>
      </div>
    </>
  );
}

export function Editor({ game }: { game: Game }): JSX.Element {
  const input = typedIn(game);
  const reading = useTask(() => read(game, input), [input]);
  const position = reading.value;
  const solving = useTask(position && ((job) => engine.solve(job, game, position)), [position]);

  // The last board stays in sight, greyed, while the text has no other to show.
  const own = input.sketch ?? (position && sketchOf(position));
  const last = useRef(own);
  const sketch = (last.current = own ?? last.current);
  const tooBig =
    game === "sets"
      ? (sketch?.rows.length ?? 0) > MOST_OPERATIONS
      : (sketch?.rows.flat().length ?? 0) > MOST_CELLS;
  const View = game === "sets" ? OperationList : Painter;
  const onChange = (changed: Sketch): void =>
    setDraft(game, withSketch(game, typedIn(game), changed));
  return (
    <>
      <div class="view outcome">
        <Problem message={reading.error} />
        {solving.value ? <Answer answer={solving.value.answer} /> : <Waiting task={solving} />}
      </div>
      <div class="view" inert={!own}>
        {tooBig ? (
          <p>{text.tooBigToEdit}</p>
        ) : (
          sketch && <View game={game} sketch={sketch} onChange={onChange} />
        )}
      </div>
    </>
  );
}
