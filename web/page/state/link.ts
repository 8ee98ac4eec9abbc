// Share links, which docs/web.md describes. They are kept for good, so a new format needs a new
// version.
import type { Game } from "../../src/index.js";
import { GAMES } from "./model.js";

export interface SharedBoard {
  game: Game;
  playing: boolean;
  json: string;
}

export class NewerLink extends Error {}

function encode(bytes: Uint8Array): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decode(data: string): Uint8Array<ArrayBuffer> {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(letters, (byte) => byte.charCodeAt(0));
}

export function boardLink({ game, playing, json }: SharedBoard): string {
  const board = encode(new TextEncoder().encode(json));
  return `#${new URLSearchParams({ v: "1", game, mode: playing ? "play" : "explain", board })}`;
}

/** Throws NewerLink, or any other error for a damaged one. */
export async function readLink(hash: string): Promise<SharedBoard> {
  const fields = new URLSearchParams(hash.slice(1));
  if (Number(fields.get("v")) > 1) throw new NewerLink();
  const game = GAMES.find((name) => name === fields.get("game"));
  if (fields.get("v") !== "1" || !game) throw new Error("no version or no game");
  const json = new TextDecoder().decode(decode(fields.get("board") ?? ""));
  return { game, playing: fields.get("mode") === "play", json };
}
