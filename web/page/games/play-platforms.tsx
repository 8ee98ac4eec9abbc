// A game of platforms against the perfect opponent.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Cell, Games, Player, Position } from "../../src/index.js";
import { state, update } from "../state/store.js";
import { text } from "../strings/index.js";
import { Button, Checkbox, Field, Problem, Select } from "../ui/controls.js";
import { revealResult } from "../ui/focus.js";
import { useTask } from "../ui/task.js";
import { changeBoard, restart, undoer } from "./boards.js";
import { engine } from "./engine.js";
import { Grid } from "./grid.js";
import { platformLook, sameCell, type Look } from "./looks.js";
import { replay } from "./replay.js";
import { Waiting } from "./status.js";

/** So that the eye can tell the reply from one's own move. */
const REPLY_MILLISECONDS = 250;

type Offer = Games["platforms"]["move"] & Partial<Games["platforms"]["hint"]>;

function lookOf(now: Position<"platforms">, offers: Offer[], cell: Cell): Look {
  const look = platformLook(now, cell);
  const move = offers.find(({ to }) => sameCell(to, cell));
  if (!move) return look;
  const [row, col] = now.turn === "A" ? now.aloc : now.bloc;
  const arrow = cell[0] < row ? "↑" : cell[0] > row ? "↓" : cell[1] < col ? "←" : "→";
  const note = move.length ? text.value(move.winner === now.turn, move.length) : undefined;
  return {
    name: `${arrow} ${look.name} ${note ?? ""}`,
    label: look.label + arrow,
    note,
    className: `${look.className} offered`,
  };
}

export function PlayPlatforms({ start }: { start: Position<"platforms"> }): JSX.Element {
  const { showValues, current } = state.platforms;
  const { moves, side } = current;
  const replaying = useTask(() => replay("platforms", start, moves), [moves]);
  const now = replaying.value?.at(-1);
  const mine = now?.position.turn === side;
  const over = now?.legal.length === 0;

  function advance(to: Cell): void {
    if (state.platforms.current.moves === moves)
      changeBoard("platforms", { moves: [...moves, { to }] });
  }

  const search = useTask(
    now &&
      !over &&
      (!mine || showValues) &&
      (async (job) => {
        const pause = new Promise((done) => setTimeout(done, mine ? 0 : REPLY_MILLISECONDS));
        const hints = (await engine.hint(job, "platforms", now.position)).moves;
        await pause;
        if (!mine && hints[0] && !job.signal?.aborted) advance(hints[0].to);
        return hints;
      }),
    [now, mine],
  );
  useLayoutEffect(() => {
    if (over) revealResult();
  }, [over]);

  function status(): string {
    if (!now) return "";
    if (over) return (mine ? text.youLose : text.youWin)(moves.length);
    if (mine) return text.yourTurn(side);
    return search.running || search.value ? text.thinking : text.paused;
  }

  const shown = replaying.last?.at(-1)?.position ?? start;
  const offers = mine ? (search.value ?? now.legal) : [];
  const ownParity = start.turn === side ? 0 : 1;
  const undo = undoer(
    "platforms",
    moves.findLastIndex((_, index) => index % 2 === ownParity),
  );
  return (
    <div class="view">
      <div class="row">
        <Field label={text.youPlay}>
          <Select<Player>
            label={text.youPlay}
            options={(["A", "B"] as const).map((player) => [player, player])}
            value={side}
            onChoose={(chosen) => restart("platforms", chosen)}
          />
        </Field>
        <Button usable={!!undo} onPress={() => undo?.()}>
          {text.undo}
        </Button>
        <Button onPress={() => restart("platforms")}>{text.restart}</Button>
        <Checkbox
          label={text.showValues}
          checked={showValues}
          onToggle={(checked) => update("platforms", { showValues: checked })}
        />
      </div>
      <div class="verdict">
        <p class="status" role="status">
          {status()}
        </p>
        <Waiting task={search} />
      </div>
      <Problem message={replaying.error} />
      <Grid
        rows={start.board.length}
        cols={start.board[0]?.length ?? 0}
        look={(cell) => lookOf(shown, offers, cell)}
        focus={offers.map(({ to }) => to)}
        onPick={(cell) => offers.some(({ to }) => sameCell(to, cell)) && advance(cell)}
      />
      {showValues && <p class="help">{text.valuesHelp}</p>}
    </div>
  );
}
