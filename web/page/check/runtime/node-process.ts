// Stands in for the parts of node that contest programs use, for one run of a script.
import * as acorn from "acorn";
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { outcome, type Outcome, type Run } from "./protocol.js";
import { isStackOverflow, Outputs } from "./serve.js";

type Callback = (...values: unknown[]) => void;
type Encoding = Parameters<Buffer["toString"]>[0];

const { setTimeout, clearTimeout } = globalThis;

/** After all promises that can be have been settled. A timer would be slowed when nested. */
const tick = (() => {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return (): Promise<void> => new Promise((done) => (waiting.push(done), port2.postMessage(0)));
})();

class LineReader extends EventEmitter {
  private closed = false;
  private readonly questions: Callback[] = [];

  constructor(
    input: EventEmitter,
    private readonly output?: { write(text: string): void },
  ) {
    super();
    let lines: string[] = [];
    input.on("data", (data: Buffer | string) => {
      lines = data.toString().split(/\r?\n/);
      for (const line of lines.splice(0, lines.length - 1)) this.give(line);
    });
    input.on("end", () => {
      if (lines[0] && !this.closed) this.give(lines[0]);
      this.close();
    });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  question(query: string, answer: Callback): void {
    this.output?.write(query);
    this.questions.push(answer);
  }

  setPrompt = (): undefined => undefined;
  prompt = (): void => this.output?.write("> ");

  [Symbol.asyncIterator](): AsyncIterator<string> {
    const lines: string[] = [];
    this.on("line", (line: string) => lines.push(line));
    const ended = new Promise((done) => this.once("close", done));
    return (async function* () {
      await ended;
      yield* lines;
    })();
  }

  private give(line: string): void {
    const answer = this.questions.shift();
    if (answer) answer(line);
    else this.emit("line", line);
  }
}

export class NodeProcess {
  private ended?: Partial<Outcome>;
  private readonly outputs: Outputs;
  private readonly files = new Map<string, Buffer>();
  private input: Buffer;
  private encoding?: Encoding;
  private readonly timers = new Set<number>();
  private readonly stdin = Object.assign(new EventEmitter(), {
    fd: 0,
    setEncoding: (encoding: Encoding) => ((this.encoding = encoding), this.stdin),
    resume: () => this.stdin,
    pause: () => this.stdin,
  });
  private readonly events = new EventEmitter();
  private readonly process: { exitCode?: number };

  constructor(
    private readonly argv: string[],
    files: Record<string, Uint8Array>,
    private readonly run: Run,
  ) {
    this.outputs = new Outputs(run.outputMib);
    this.input = Buffer.from(run.input.buffer);
    for (const [name, content] of Object.entries({ ...files, ...run.files }))
      this.files.set(name, Buffer.from(content));
    const stream = (fd: number): object => ({
      fd,
      write: (data: string, done?: unknown) => {
        this.write(fd, data);
        if (typeof done === "function") this.later(done as Callback);
        return true;
      },
    });
    this.process = this.only("process", {
      argv,
      env: {},
      execPath: argv[0],
      platform: "linux",
      exitCode: undefined,
      stdin: this.stdin,
      stdout: stream(1),
      stderr: stream(2),
      on: (event: string, listener: Callback) => this.events.on(event, listener),
      nextTick: (step: Callback, ...values: unknown[]) => queueMicrotask(() => step(...values)),
      exit: (code?: number) => this.stop(this.exited(code)),
    });
  }

  /** What the script has as globals. */
  globals(): Record<string, unknown> {
    const printer =
      (fd: number) =>
      (...values: unknown[]): void =>
        void this.write(fd, `${format(...values)}\n`);
    const ignore = (): undefined => undefined;
    const module = { exports: {} };
    const clear = (timer: number): void => {
      if (this.timers.delete(timer)) clearTimeout(timer);
    };
    return {
      require: Object.assign((name: string) => this.require(name), { main: module }),
      module,
      exports: module.exports,
      __filename: this.argv[1],
      __dirname: ".",
      process: this.process,
      console: this.only("console", {
        ...{ log: printer(1), info: printer(1), debug: printer(1) },
        ...{ error: printer(2), warn: printer(2), time: ignore, assert: ignore },
      }),
      Buffer,
      global: globalThis,
      setTimeout: (step: Callback, wait?: number, ...values: unknown[]) =>
        this.later(() => step(...values), wait),
      setImmediate: (step: Callback, ...values: unknown[]) => this.later(() => step(...values)),
      clearTimeout: clear,
    };
  }

  async finish(main: () => void): Promise<Outcome> {
    const start = performance.now();
    this.attempt(main);
    await tick();
    if (this.stdin.eventNames().length > 0) {
      const data = this.read(0, this.encoding);
      if (data.length > 0) this.attempt(() => this.stdin.emit("data", data));
      await tick();
      this.attempt(() => this.stdin.emit("end"));
    }
    // An unhandled rejection is told of a task later.
    do await tick().then(tick);
    while (this.timers.size > 0 && !this.ended);
    this.attempt(() => (this.ended ??= this.exited()));
    for (const timer of this.timers) clearTimeout(timer);
    return outcome("exited", {
      ...this.outputs.taken(),
      seconds: (performance.now() - start) / 1000,
      resultFile: new Uint8Array(this.files.get(this.run.resultFile) ?? []),
      ...this.ended,
    });
  }

  /** Ends the run with an error that nothing caught, in node's words. */
  fail(error: unknown): void {
    if (this.ended) return;
    const path = this.argv[1] ?? "";
    const frames = (error instanceof Error ? (error.stack ?? "") : "")
      .split("\n")
      .filter((line) => line.includes(`${path}:`))
      .map((line) => `    at ${line.slice(line.indexOf(path)).replace(/\)$/, "")}\n`);
    const words = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
    this.outputs.print(2, `${words}\n${frames.slice(0, 10).join("") || "    at <anonymous>\n"}`);
    this.ended = isStackOverflow(error)
      ? { ending: "stack" }
      : /out of memory|allocation failed/.test(words)
        ? { ending: "memory" }
        : { code: 1 };
  }

  private exited(code = this.process.exitCode ?? 0): Partial<Outcome> {
    for (const listener of this.events.listeners("exit")) {
      this.events.off("exit", listener as Callback);
      (listener as Callback)(code);
    }
    return { code: code & 0xff };
  }

  // A script may catch this, and whatever it does then is ignored.
  private stop(ending: Partial<Outcome>): never {
    this.ended ??= ending;
    throw new Error("exit");
  }

  private attempt(step: () => unknown): void {
    try {
      if (!this.ended) step();
    } catch (error) {
      this.fail(error);
    }
  }

  private later(step: () => void, wait = 0): number {
    const timer = setTimeout(() => (this.timers.delete(timer), this.attempt(step)), wait);
    this.timers.add(timer);
    return timer;
  }

  /** `members`, where the use of any other name ends the check. */
  private only<Members extends object>(owner: string, members: Members): Members {
    return new Proxy(members, {
      get: (target, key) =>
        key in target || typeof key === "symbol"
          ? Reflect.get(target, key)
          : this.stop({ ending: "lacking", err: `${owner}.${key}` }),
    });
  }

  private write(file: number | string, data: string | Uint8Array, append = false): number {
    const bytes = typeof data === "string" ? Buffer.from(data) : Buffer.from(data);
    const target = file === "/dev/stdout" ? 1 : file;
    if (this.ended) return bytes.length;
    if (typeof target === "number") this.outputs.write(target, bytes);
    else {
      const before = append ? this.files.get(target) : undefined;
      this.files.set(target, before ? Buffer.concat([before, bytes]) : bytes);
    }
    if (this.outputs.flooded) this.stop({ ending: "output" });
    return bytes.length;
  }

  private read(file: number | string, how?: Encoding | { encoding?: Encoding }): Buffer | string {
    let bytes = this.files.get(String(file).replace(/^\.\//, "")) ?? this.files.get(String(file));
    if (file === 0 || /^(\.\/|\/|)dev\/stdin$/.test(String(file)))
      [bytes, this.input] = [this.input, Buffer.alloc(0)];
    if (!bytes) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    const encoding = typeof how === "object" ? how?.encoding : how;
    return encoding ? bytes.toString(encoding) : bytes;
  }

  private require(wanted: string): unknown {
    const name = wanted.replace(/^node:/, "");
    const modules: Record<string, object> = {
      fs: {
        readFileSync: this.read.bind(this),
        readSync: (_: number, into: Uint8Array, at = 0, most = into.length - at) => {
          const part = this.input.subarray(0, most);
          into.set(part, at);
          this.input = Buffer.from(this.input.buffer, this.input.byteOffset + part.length);
          return part.length;
        },
        writeSync: (file: number, data: string) => this.write(file, data),
        writeFileSync: (file: string, data: string) => void this.write(file, data),
        appendFileSync: (file: string, data: string) => void this.write(file, data, true),
        existsSync: (file: string) => file === "/dev/stdin" || this.files.has(file),
      },
      readline: {
        createInterface: (options: { input?: EventEmitter; output?: { write(): void } }) =>
          new LineReader(options.input ?? this.stdin, options.output),
      },
      util: { format, inspect },
      os: { EOL: "\n" },
      path: { join: (...parts: string[]) => parts.join("/") },
      // As node carries it, for overflow_rewriter.cjs.
      "internal/deps/acorn/acorn/dist/acorn": { parse: acorn.parse },
    };
    if (name === "process") return this.process;
    if (name === "events") return EventEmitter;
    const members = modules[name];
    return members
      ? this.only(name, members)
      : this.stop({ ending: "lacking", err: `require("${wanted}")` });
  }
}
