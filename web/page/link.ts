// Share links: `#v=1&game=NAME&mode=MODE&board=DATA`, where DATA is the position's JSON, with its
// rules, in base64url. Links are kept for good, so a new format needs a new version.
import type { Game } from "../src/index.js";
import { isGame } from "./samples.js";
import { text } from "./strings.js";

export interface Shared {
  game: Game;
  playing: boolean;
  json: string;
}

export function writeLink({ game, playing, json }: Shared): string {
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const board = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${new URLSearchParams({ v: "1", game, mode: playing ? "play" : "explain", board })}`;
}

export function readLink(hash: string): Shared {
  const fields = new URLSearchParams(hash.slice(1));
  if (Number(fields.get("v")) > 1) throw new Error(text.newerLink);
  const game = fields.get("game") ?? "";
  const board = fields.get("board");
  if (fields.get("v") !== "1" || !isGame(game) || !board) throw new Error(text.damagedLink);
  try {
    const bytes = Uint8Array.from(atob(board.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    return { game, playing: fields.get("mode") === "play", json: new TextDecoder().decode(bytes) };
  } catch {
    throw new Error(text.damagedLink);
  }
}
