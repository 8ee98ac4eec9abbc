// The page's side of a worker. A search cannot hear messages, so cancelling ends the worker.
import type {
  Game,
  Games,
  Generated,
  GenerateOptions,
  Input,
  Myosu,
  Options,
  Playable,
  Position,
  Progress,
} from "../src/index.js";
import type { Cell, Explanation, Outcome, Solution, Unanswered } from "../src/index.js";
import { language, text } from "./strings.js";
import type { Call, Reply } from "./worker.js";

/** What a phone can hold. */
const TABLE_MIB = 64;

export class Cancelled extends Error {}

export class Engine {
  private worker: Worker | undefined;
  private waiting: { resolve: (result: never) => void; reject: (error: Error) => void }[] = [];

  /** `onBusy` gets the latest progress while calls are pending, and `null` when there are none. */
  constructor(
    private readonly onBusy: (progress: Partial<Progress> | null) => void = () => undefined,
  ) {}

  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.waiting.splice(0)) call.reject(reason);
    this.onBusy(null);
  }

  solve = <G extends Game>(game: G, input: Input<G>): Promise<Solution<G> | Unanswered<G>> =>
    this.call("solve", [game, input]);
  explain = <G extends Game>(game: G, input: Input<G>): Promise<Explanation<G>> =>
    this.call("explain", [game, input]);
  hint = <G extends Playable>(game: G, input: Input<G>): Promise<{ moves: Games[G]["hint"][] }> =>
    this.call("hint", [game, input]);
  moves = <G extends Playable>(game: G, input: Input<G>): Promise<Games[G]["move"][]> =>
    this.call("moves", [game, input]);
  play = <G extends Playable>(game: G, input: Input<G>, move: Cell | Cell[]): Promise<Outcome<G>> =>
    this.call("play", [game, input, move]);
  generate = <G extends Game>(game: G, options: GenerateOptions): Promise<[Generated<G>]> =>
    this.call("generate", [game], options);
  parse = <G extends Game>(game: G, input: Input<G>, options: Options): Promise<Position<G>> =>
    this.call("parse", [game, input], options);
  format = <G extends Game>(game: G, input: Input<G>): Promise<string> =>
    this.call("format", [game, input]);

  private call<Result>(
    method: keyof Myosu,
    args: unknown[],
    options: Options = {},
  ): Promise<Result> {
    this.worker ??= this.start();
    this.worker.postMessage({
      method,
      args,
      options: { lang: language, memory: TABLE_MIB, ...options },
    } satisfies Call);
    this.onBusy({});
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.cancel(new Error(text.noSolver));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) return this.onBusy(data.progress);
      const call = this.waiting.shift();
      if (this.waiting.length === 0) this.onBusy(null);
      if ("error" in data) call?.reject(new Error(data.error));
      else call?.resolve(data.result as never);
    };
    return worker;
  }
}

/** What each view is given. */
export interface Context {
  /** For searches, which the user can cancel. */
  search: Engine;
  /** For calls that need no search, and must not wait behind one. */
  rules: Engine;
  /** Runs a task and shows its error, if any. */
  attempt(task: () => Promise<unknown>): void;
  /** Aborted when the view is replaced. */
  signal: AbortSignal;
}
