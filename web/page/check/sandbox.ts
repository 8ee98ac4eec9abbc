// The engine's side of public/sandbox.html, and of the workers in it.
import {
  outcome,
  type Assets,
  type Order,
  type Outcome,
  type Printed,
  type Program,
} from "./runtime/protocol.js";

/** The frame does no work of its own, so one that is silent for this long has crashed. */
const SILENT_MILLISECONDS = 4000;

/** A worker in the sandbox. It has one order in hand at a time. */
export class Process {
  /** The programs that it has been given. */
  readonly opened = new Set<Program["id"]>();
  alive = true;
  private settle?: (result: Outcome) => void;
  private printed = new Uint8Array();

  constructor(
    private readonly port: MessagePort,
    private readonly terminate: () => void,
  ) {
    port.onmessage = ({ data }: MessageEvent<Outcome | Printed>) => {
      if ("printed" in data) this.printed = Uint8Array.of(...this.printed, ...data.printed);
      else this.settle?.(data);
    };
  }

  /** After `seconds` it is ended. */
  async ask(order: Order, seconds: number): Promise<Outcome> {
    this.printed = new Uint8Array();
    const late = (): void => this.end(outcome("time", { seconds, out: this.printed }));
    const timer = setTimeout(late, 1000 * seconds);
    const result = await new Promise<Outcome>((resolve) => {
      this.settle = resolve;
      this.port.postMessage(order);
    });
    clearTimeout(timer);
    this.settle = undefined;
    if (result.ending === "broken") this.end(result);
    return result;
  }

  get busy(): boolean {
    return !!this.settle;
  }

  close(id: Program["id"]): void {
    if (this.opened.delete(id)) this.port.postMessage({ close: id } satisfies Order);
  }

  /** The order in hand gets `result`. */
  end(result = outcome("cancelled")): void {
    if (this.alive) this.terminate();
    this.alive = false;
    this.port.close();
    this.settle?.(result);
  }
}

export class Sandbox {
  private frame?: MessagePort;
  private silences = 0;
  private started = 0;
  private readonly processes = new Map<number, Process>();

  /** `newFrame` has the page replace the frame, and hand it the port. */
  constructor(private readonly newFrame: (port: MessagePort) => void) {
    setInterval(() => this.listenForLife(), SILENT_MILLISECONDS / 8);
  }

  start(script: string, assets: Assets): Process {
    const id = ++this.started;
    const { port1, port2 } = new MessageChannel();
    const frame = (this.frame ??= this.connect());
    frame.postMessage({ start: id, script, assets }, [port2, ...Object.values(assets)]);
    const process = new Process(port1, () => {
      frame.postMessage({ end: id });
      this.processes.delete(id);
    });
    this.processes.set(id, process);
    return process;
  }

  endBusy(): void {
    for (const process of this.processes.values()) if (process.busy) process.end();
  }

  private connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.silences = -Infinity; // until it has loaded
    port1.onmessage = ({ data }: MessageEvent<{ failed?: number; why?: string }>) => {
      this.silences = 0;
      this.processes.get(data.failed ?? 0)?.end(outcome("broken", { err: data.why }));
    };
    this.newFrame(port2);
    return port1;
  }

  // A script that takes all the memory there is brings down the frame's whole process.
  private listenForLife(): void {
    if (!this.frame || this.processes.size === 0) return;
    this.frame.postMessage({});
    if (++this.silences <= 8) return;
    this.frame = undefined;
    for (const process of this.processes.values()) process.end(outcome("memory"));
  }
}
