// Share links, which docs/web.md describes. They are kept for good, so a new format needs a new
// version.
import * as v from "valibot";
import type { Game } from "../../src/index.js";
import { GAMES, task, type CheckTask } from "./model.js";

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

/** Of a link to a check, and of its file. Version 2 is the same, but for some optional members. */
const CHECK_VERSION = 3;
const MOST_UNPACKED_BYTES = 20_000_000;

export function checkFile(shared: CheckTask): string {
  return JSON.stringify({ version: CHECK_VERSION, check: shared });
}

/** Throws as `readLink` does. */
export function readCheckFile(json: string): CheckTask {
  const { version, check } = JSON.parse(json) as { version: number; check: unknown };
  if (version > CHECK_VERSION) throw new NewerLink();
  return v.parse(task, check);
}

export async function checkLink(shared: CheckTask): Promise<string> {
  const packed = new Blob([checkFile(shared)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const check = encode(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `#${new URLSearchParams({ v: String(CHECK_VERSION), check })}`;
}

function unpack(data: string): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((bytes += chunk.length) > MOST_UNPACKED_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const unpacked = new Blob([decode(data)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked.pipeThrough(limit)).text();
}

/** Throws NewerLink, or any other error for a damaged one. */
export async function readLink(hash: string): Promise<SharedBoard | CheckTask> {
  const fields = new URLSearchParams(hash.slice(1));
  const version = Number(fields.get("v"));
  if (version > CHECK_VERSION) throw new NewerLink();
  if (version >= 2) return readCheckFile(await unpack(fields.get("check") ?? ""));
  const game = GAMES.find((name) => name === fields.get("game"));
  if (version !== 1 || !game) throw new Error("no version or no game");
  const json = new TextDecoder().decode(decode(fields.get("board") ?? ""));
  return { game, playing: fields.get("mode") === "play", json };
}
