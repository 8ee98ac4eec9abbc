// The page's side of the solver. A search cannot hear messages, so stopping one ends its worker.
import type {
  Cell,
  Game,
  Games,
  Generated,
  GenerateOptions,
  Input,
  Options,
  Outcome,
  Playable,
  Position,
  Solution,
} from "../../src/index.js";
import { language, text } from "../strings/index.js";
import type { Job } from "../ui/task.js";
import type { Area } from "../ui/viewport.js";
import type { Call, Reply } from "./worker.js";

/** What a phone can hold. */
const TABLE_MIB = 64;

export class NoSolver extends Error {}

class Engine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  call<Result>(job: Job, command: string, game: Game, input: unknown, more = {}): Promise<Result> {
    const options = { lang: language, memory: TABLE_MIB, ...more };
    const result = this.queue.then(() => this.send(job, { command, game, input, options }));
    this.queue = result.catch(() => undefined);
    return result as Promise<Result>;
  }

  // A call that is over before it reports any progress leaves the worker as it is.
  private send({ signal, onProgress }: Job, call: Call): Promise<unknown> {
    signal?.throwIfAborted();
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      const end = (reason: unknown): void => {
        worker.terminate();
        worker.onmessage = null;
        this.worker = undefined;
        reject(reason);
      };
      worker.onerror = () => end(new NoSolver(text.notices.noSolver));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("error" in data) reject(new Error(data.error));
        else if ("result" in data) resolve(data.result);
        else if (signal?.aborted) end(signal.reason);
        else onProgress?.(data.progress);
      };
      worker.postMessage(call);
    });
  }
}

// What needs no search must not wait behind one, nor a new board behind the old one's answer.
const rules = new Engine();
const search = new Engine();
const dealer = new Engine();
const packer = new Engine();

export interface Tour {
  answer: Games[Game]["answer"];
  count: number;
}
export interface Step {
  caption: string;
  svg: string;
  focus: Area;
}

export const engine = {
  parse: <G extends Game>(game: G, input: Input<G>, options: Options): Promise<Position<G>> =>
    rules.call({}, "parse", game, input, options),
  format: <G extends Game>(game: G, input: Input<G>): Promise<string> =>
    rules.call({}, "format", game, input),
  moves: <G extends Playable>(game: G, input: Input<G>): Promise<{ moves: Games[G]["move"][] }> =>
    rules.call({}, "moves", game, input),
  play: <G extends Playable>(game: G, input: Input<G>, move: Cell | Cell[]): Promise<Outcome<G>> =>
    rules.call({}, "play", game, input, { move }),
  solve: <G extends Game>(job: Job, game: G, input: Input<G>): Promise<Solution<G>> =>
    search.call(job, "solve", game, input),
  hint: <G extends Playable>(
    job: Job,
    game: G,
    input: Input<G>,
  ): Promise<{ moves: Games[G]["hint"][] }> => search.call(job, "hint", game, input),
  tour: (job: Job, game: Game, input: string): Promise<Tour> =>
    search.call(job, "tour", game, input),
  step: (job: Job, game: Game, input: string, step: number): Promise<Step> =>
    search.call(job, "step", game, input, { step }),
  generate: <G extends Game>(
    job: Job,
    game: G,
    options: GenerateOptions,
  ): Promise<[Generated<G>, ...Generated<G>[]]> =>
    dealer.call(job, "generate", game, "", { seed: Date.now(), ...options }),
  pack: (job: Job, options: GenerateOptions): Promise<Generated<"shisen">[]> =>
    packer.call(job, "generate", "shisen", "", { seed: Date.now(), ...options }),
};
