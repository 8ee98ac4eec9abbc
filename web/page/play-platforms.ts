// A game of platforms against the perfect opponent.
import type { Cell, Games, Player, Position } from "../src/index.js";
import { box, button, element, field, select, setUsable } from "./dom.js";
import type { Context } from "./engine.js";
import { Grid, platformLook, sameCell } from "./grid.js";
import { text } from "./strings.js";

/** The last game. It goes on after a change of language, mode or tab. */
let last: { positions: Position<"platforms">[]; side: Player } = { positions: [], side: "A" };

export function playPlatforms(
  start: Position<"platforms">,
  { search, rules, attempt, signal }: Context,
): HTMLElement {
  const same = JSON.stringify(last.positions[0]) === JSON.stringify(start);
  const earlier = same ? last.positions : [start];
  let now = earlier.pop() ?? start;
  let side = last.side;
  let offered: (Games["platforms"]["move"] & Partial<Games["platforms"]["hint"]>)[] = [];
  let turn = 0; // a task whose turn has passed stops

  const grid = new Grid(start.board.length, start.board[0]?.length ?? 0, (cell) => {
    if (offered.some(({ to }) => sameCell(to, cell))) advance(cell);
  });
  const status = element("p", { className: "status", role: "status" });
  const help = element("p", { className: "help" }, text.valuesHelp);
  const values = element("input", { type: "checkbox", onchange: () => advance() });
  const resume = button(text.resume, () => advance());
  const ownTurn = (): number => earlier.findLastIndex((position) => position.turn === side);
  const undo = button(text.undo, () => ownTurn() >= 0 && rewind(ownTurn()));

  function paint(): void {
    last = { positions: [...earlier, now], side };
    const [row, col] = side === "A" ? now.aloc : now.bloc;
    grid.paint((cell) => {
      const look = platformLook(now, cell);
      const move = offered.find(({ to }) => sameCell(to, cell));
      if (!move) return look;
      const arrow = cell[0] < row ? "↑" : cell[0] > row ? "↓" : cell[1] < col ? "←" : "→";
      const note = move.length ? text.value(move.winner === side, move.length) : undefined;
      return {
        name: `${arrow} ${look.name} ${note ?? ""}`,
        label: look.label + arrow,
        note,
        className: `${look.className} offered`,
      };
    });
    setUsable(undo, ownTurn() >= 0);
    help.hidden = !values.checked;
  }

  function rewind(length: number): void {
    now = earlier.splice(length)[0] ?? now;
    advance();
  }

  // Plays `first`, if given, and then the opponent's reply.
  function advance(first?: Cell): void {
    const own = ++turn;
    const current = async <Result>(call: Promise<Result>): Promise<Result> => {
      const result = await call;
      return own === turn && !signal.aborted ? result : new Promise(() => undefined);
    };
    search.cancel();
    offered = [];
    resume.hidden = true;
    attempt(async () => {
      for (let move = first; ;) {
        if (move) {
          const { position } = await current(rules.play("platforms", now, move));
          earlier.push(now);
          now = position;
        }
        const moves = await current(rules.moves("platforms", now));
        const mine = now.turn === side;
        offered = mine ? moves : [];
        paint();
        if (moves.length === 0)
          status.textContent = (mine ? text.youLose : text.youWin)(earlier.length);
        else status.textContent = mine ? text.yourTurn(side) : text.thinking;
        if (moves.length === 0 || (mine && !values.checked)) return;
        const thinking = search.hint("platforms", now);
        thinking.catch(() => (resume.hidden = own !== turn));
        const [hints] = await current(
          Promise.all([thinking, new Promise((done) => setTimeout(done, mine ? 0 : 250))]),
        );
        if (mine) {
          offered = hints.moves;
          return paint();
        }
        move = hints.moves[0]?.to;
      }
    });
  }

  const sides = select({ A: "A", B: "B" }, (chosen) => {
    side = chosen as Player;
    rewind(0);
  });
  sides.value = side;
  paint();
  advance();
  return box(
    "view",
    box(
      "row",
      field(text.youPlay, sides),
      undo,
      button(text.restart, () => rewind(0)),
      field(text.showValues, values),
    ),
    grid.node,
    status,
    help,
    box("row", resume),
  );
}
