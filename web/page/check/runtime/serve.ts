// A runtime's side of the protocol, and what all runtimes share.
import {
  outcome,
  type Assets,
  type Bytes,
  type Order,
  type Outcome,
  type Printed,
  type Program,
  type Run,
} from "./protocol.js";

export interface Opened {
  run(run: Run): Outcome | Promise<Outcome>;
  close?(): void;
}
export type Runtime = (program: Program) => Opened | Promise<Opened>;

const MOST_EARLY_BYTES = 2000;
let early: { port: MessagePort; left: number } | undefined;

function sendEarly(bytes: Uint8Array): void {
  if (!early || early.left <= 0) return;
  early.port.postMessage({
    printed: Uint8Array.from(bytes.subarray(0, early.left)),
  } satisfies Printed);
  early.left -= bytes.length;
}

export function serve(start: (assets: Assets) => Runtime | Promise<Runtime>): void {
  onmessage = ({ data, ports: [port] }: MessageEvent<{ assets: Assets }>) => {
    if (!port) return;
    const started = start(data.assets);
    const programs = new Map<number, Opened>();
    port.onmessage = async ({ data: order }: MessageEvent<Order>) => {
      try {
        if ("close" in order) {
          programs.get(order.close)?.close?.();
          programs.delete(order.close);
        } else if ("open" in order) {
          programs.set(order.open.id, await (await started)(order.open));
          port.postMessage(outcome("exited"));
        } else {
          early = order.run.warm ? undefined : { port, left: MOST_EARLY_BYTES };
          port.postMessage(await programs.get(order.id)?.run(order.run));
        }
      } catch (error) {
        port.postMessage(outcome("broken", { err: String(error) }));
      }
    };
  };
}

/** For a library that fetches its own parts, where no request is allowed. */
export function fetchFrom(assets: Assets): void {
  globalThis.fetch = async (url) =>
    new Response(assets[String(url).split("/").at(-1) ?? ""], {
      headers: { "Content-Type": "application/wasm" },
    });
}

export function importAsset<Module>(script: ArrayBuffer | undefined): Promise<Module> {
  const url = URL.createObjectURL(new Blob([script ?? ""], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url) as Promise<Module>;
}

export function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack|too much recursion/.test(String(error));
}

const MOST_ERROR_BYTES = 1 << 18;

/** A program's standard output and standard error. Of the second it keeps the start and the end. */
export class Outputs {
  flooded = false;
  private readonly out: Uint8Array[] = [];
  private readonly err: Uint8Array[] = [];
  private errEnd: Uint8Array[] = [];
  private outBytes = 0;
  private errBytes = 0;

  constructor(private readonly mostMib: number) {}

  /** It keeps `bytes`, which must not change. */
  write(descriptor: number, bytes: Uint8Array): void {
    if (descriptor === 1) sendEarly(bytes);
    if (descriptor === 1) this.outBytes += bytes.length;
    else this.errBytes += bytes.length;
    this.flooded = Math.max(this.outBytes, this.errBytes) > this.mostMib * 2 ** 20;
    if (this.flooded) return;
    if (descriptor === 1) this.out.push(bytes);
    else if (this.errBytes < MOST_ERROR_BYTES) this.err.push(bytes);
    else if (this.errEnd.push(bytes) > 200) this.errEnd = this.errEnd.slice(100);
  }

  print(descriptor: number, text: string): void {
    this.write(descriptor, new TextEncoder().encode(text));
  }

  taken(): { out: Bytes; err: Bytes } {
    const out = this.flooded ? this.out.slice(0, 100) : this.out;
    return { out: joined(out), err: joined([...this.err, ...this.errEnd]) };
  }
}

function joined(parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
