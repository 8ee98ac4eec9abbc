// A game of Shisen-Sho, with a warning once it is lost.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Position } from "../../src/index.js";
import type { Move } from "../state/model.js";
import { state } from "../state/store.js";
import { text } from "../strings/index.js";
import { Button, Problem } from "../ui/controls.js";
import { revealResult } from "../ui/focus.js";
import { useTask, type Job } from "../ui/task.js";
import { changeBoard, restart, undoer } from "./boards.js";
import { engine } from "./engine.js";
import { Grid } from "./grid.js";
import { facesOf, isTile, sameCell, tileLook, type Look } from "./looks.js";
import { replay } from "./replay.js";
import { joins, ruinOf, winAt } from "./shisen-proofs.js";
import { Waiting } from "./status.js";

/** What the player has done since `moves`. It lapses when they change. */
interface Hand {
  moves: Move[];
  picked?: Cell;
  missed?: boolean;
  hinting?: boolean;
  shuffling?: object;
  trace?: Cell[];
}

async function reshuffled(job: Job, position: Position<"shisen">): Promise<Move> {
  // The dealer takes classic rules, of which the judge's are a special case.
  const reshuffle: Position<"shisen"> =
    position.rules === "classic"
      ? position
      : { board: position.board, rules: "classic", bends: 1, margin: false };
  const [level] = await engine.generate(job, "shisen", { reshuffle });
  return { board: facesOf(level) };
}

function reveal(): void {
  revealResult();
  // On a phone the board's last row may still be below the screen.
  for (const tile of document.querySelectorAll(".hinted"))
    tile.scrollIntoView({ block: "nearest" });
}

export function PlayShisen({ start }: { start: Position<"shisen"> }): JSX.Element {
  const { moves } = state.shisen.current;
  const held = useRef<Hand>({ moves });
  const [, redraw] = useState({});
  const clicks = useRef<Promise<unknown>>(Promise.resolve());

  function handNow(): Hand {
    const played = state.shisen.current.moves;
    return held.current.moves === played ? held.current : { moves: played };
  }
  function setHand(change: Partial<Hand>): void {
    held.current = { ...handNow(), ...change };
    redraw({});
  }
  function advance(before: Move[], move: Move, trace?: Cell[]): void {
    if (state.shisen.current.moves !== before) return;
    changeBoard("shisen", { moves: [...before, move] });
    setHand({ trace });
  }

  async function pick(cell: Cell): Promise<void> {
    const { moves: before, picked } = handNow();
    const turn = (await replay("shisen", start, before)).at(-1);
    if (!turn) return;
    const faceAt = ([row, col]: Cell): string => turn.position.board[row]?.[col] ?? ".";
    const next = sameCell(picked, cell) || !isTile(faceAt(cell)) ? undefined : cell;
    const kindAt = (at: Cell): string =>
      start.groups?.find((group) => group.includes(faceAt(at)))?.[0] ?? faceAt(at);
    const pair = picked && next && kindAt(picked) === kindAt(next) ? [picked, next] : undefined;
    const move = pair && turn.legal.find((legal) => joins(legal, ...pair));
    if (move) advance(before, { path: pair }, move.path);
    else setHand({ picked: next, missed: !!pair });
  }

  const hand = handNow();
  const replaying = useTask(() => replay("shisen", start, moves), [moves]);
  const turns = replaying.value;
  const now = turns?.at(-1);
  const proof = useTask(turns && ((job) => winAt(job, turns, moves, moves.length)), [turns]);
  const lost = proof.value === null;
  const ruin = useTask(turns && lost && ((job) => ruinOf(job, turns, moves)), [turns]);
  const shuffle = useTask(
    now && hand.shuffling && (async (job) => advance(moves, await reshuffled(job, now.position))),
    [hand.shuffling],
  );

  const faces = facesOf(replaying.last?.at(-1)?.position ?? start);
  const pairs = faces.flat().filter(isTile).length / 2;
  const hinted = hand.hinting ? proof.value?.[0] : undefined;
  const ends = hinted?.path.filter((cell) => joins(hinted, cell));
  const ruined = ruin.value ?? -1;
  useLayoutEffect(() => {
    if (hinted || pairs === 0 || now?.legal.length === 0) reveal();
  }, [hinted, now]);

  function verdict(): string {
    if (proof.value) return text.winnable;
    if (!lost) return proof.paused || proof.error ? text.unchecked : text.checking;
    if (ruin.value === undefined) return text.lost;
    if (ruined < 0) return text.hopeless;
    return text.ruined(moves.slice(0, ruined + 1).filter((move) => "path" in move).length);
  }

  function remark(): string {
    if (now?.legal.length === 0) return text.stuck;
    if (hand.missed) return text.noPath;
    if (!hinted || !ends) return "";
    const name = tileLook(hinted.face).name;
    return hinted.other_face
      ? text.hintedPair(name, tileLook(hinted.other_face).name, ends)
      : text.hinted(name, ends);
  }

  function look(cell: Cell): Look {
    const plain = tileLook(faces[cell[0]]?.[cell[1]] ?? ".");
    const marked = (sign: string, className: string): Look => ({
      ...plain,
      name: `${sign} ${plain.name}`,
      className: `${plain.className} ${className}`,
    });
    if (sameCell(cell, hand.picked)) return marked("✓", "picked");
    return hinted && joins(hinted, cell) ? marked("?", "hinted") : plain;
  }

  function hint(): void {
    if (proof.paused || proof.error) proof.resume();
    setHand({ hinting: true, picked: undefined, missed: false });
    reveal();
  }

  const undo = undoer("shisen", moves.length - 1);
  return (
    <div class="view">
      <div class="row">
        <Button class="primary" usable={pairs > 0 && !lost} onPress={hint}>
          {text.hint}
        </Button>
        <Button usable={!!undo} onPress={() => undo?.()}>
          {text.undo}
        </Button>
        <Button usable={pairs > 0} onPress={() => setHand({ shuffling: {} })}>
          {text.reshuffle}
        </Button>
        <Button onPress={() => restart("shisen")}>{text.restart}</Button>
      </div>
      <div class="verdict">
        <p class={`status ${pairs === 0 ? "won" : lost ? "lost" : ""}`} role="status">
          {pairs === 0
            ? text.cleared
            : [text.pairsLeft(pairs), verdict(), remark()].join(" ").trim()}
        </p>
        {ruined >= 0 && (
          <Button onPress={() => undoer("shisen", ruined)?.()}>{text.undoRuin}</Button>
        )}
        <Waiting task={hand.shuffling ? shuffle : lost ? ruin : proof} />
      </div>
      <Problem message={replaying.error} />
      <Grid
        rows={faces.length}
        cols={faces[0]?.length ?? 0}
        look={look}
        focus={ends}
        trace={hand.trace}
        // Quick clicks wait for the move before them, and are not lost.
        onPick={(cell) => (clicks.current = clicks.current.then(() => pick(cell)))}
      />
    </div>
  );
}
