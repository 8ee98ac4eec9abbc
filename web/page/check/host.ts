// The browser as the engine's machine: src/browser/browser_machine.cpp calls this.
import { download, type Download } from "./downloads.js";
import { PHASES, type Activity } from "./report.js";
import compiler from "./runtime/compiler.ts?worker&url";
import javascript from "./runtime/javascript.ts?worker&url";
import { outcome, type Outcome, type Program, type Run } from "./runtime/protocol.js";
import python from "./runtime/python.ts?worker&url";
import wasi from "./runtime/wasi.ts?worker&url";
import type { Process, Sandbox } from "./sandbox.js";
import type { Files } from "./wasm/engine.js";

interface Runtime {
  script: string;
  downloads: Download[];
  /** How many times as long as at a judge a program may take. docs/browser-check.md says why. */
  slowdown: number;
  /** It stops a late program by itself, and is slow to start again. */
  keepsTime?: boolean;
}

const runtimes = {
  clang: { script: compiler, downloads: ["compiler"], slowdown: 1 },
  "clang++": { script: compiler, downloads: ["compiler", "prelude"], slowdown: 1 },
  program: { script: wasi, downloads: [], slowdown: 5 },
  python3: { script: python, downloads: ["python"], slowdown: 3.5, keepsTime: true },
  node: { script: javascript, downloads: [], slowdown: 1.5 },
} satisfies Record<string, Runtime>;
type Name = keyof typeof runtimes;

const OPENING_SECONDS = 600;

/** How many times slower than a laptop this device is, or 1. */
function measureDevice(): number {
  const LAPTOP_MILLISECONDS = 12;
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    let state = 1;
    for (let i = 0; i < 5e6; i++) state = Math.imul(state ^ (state >>> 7), 0x2c1b3c6d) ^ i;
    return performance.now() - start + Number(state === 0);
  });
  return Math.max(Math.min(...times) / LAPTOP_MILLISECONDS, 1);
}

export class Host {
  private stopped = false;
  private programs = 0;
  private activity: Activity = { phase: "preparing" };
  private waitedSeconds = 0;
  private abandon?: () => void;
  private readonly device = measureDevice();
  private readonly processes = new Map<string, Process>();
  private readonly early = new Map<Name, Promise<Process | undefined>>();
  private readonly scripts = new Map<string, string>();

  constructor(
    private readonly files: Files,
    private readonly sandbox: Sandbox,
    private readonly onActivity: (activity: Activity) => void,
    readonly found: (report: string) => void,
  ) {}

  /** If this fails, the first run tries again and tells why. */
  warmUp(name: Name): void {
    if (this.processes.get(name)?.alive || this.early.has(name)) return;
    this.early.set(
      name,
      this.start(name).catch(() => undefined),
    );
  }

  begin(): void {
    this.stopped = false;
    this.activity = { phase: "preparing" };
  }

  cancel(): void {
    this.stopped = true;
    this.abandon?.();
    this.sandbox.endBusy();
  }

  cancelled(): boolean {
    return this.stopped;
  }

  /** The engine's budgets are for running programs, not for what only a browser must wait for. */
  now(): number {
    return performance.now() / 1000 - this.waitedSeconds;
  }

  show(phase: number, done: number, cases: number): void {
    this.activity = { phase: PHASES[phase] ?? "locating", done, cases };
    this.onActivity(this.activity);
  }

  open(words: string[], environment: string[]): { run(run: Run): Promise<Outcome>; close(): void } {
    const name = words[0]?.split("/").at(-1) as Name;
    const paths = words.filter(
      (word) => word.startsWith("/tmp/") && this.files.analyzePath(word).exists,
    );
    const files = Object.fromEntries(paths.map((path) => [path, this.files.readFile(path)]));
    const program = { id: ++this.programs, words, environment, files };
    const key = name === "node" ? `node ${program.id}` : name;
    return {
      run: (run) =>
        this.run(name, key, program, run).catch((error: unknown) =>
          outcome(this.stopped ? "cancelled" : "broken", { err: String(error) }),
        ),
      close: () => {
        this.processes.get(key)?.close(program.id);
        if (name === "node") this.end(key);
      },
    };
  }

  private end(key: string): void {
    this.processes.get(key)?.end();
    this.processes.delete(key);
  }

  private async start(name: Name): Promise<Process> {
    const { script, downloads }: Runtime = runtimes[name];
    const text = this.scripts.get(script) ?? (await (await fetch(script)).text());
    this.scripts.set(script, text);
    if (downloads.length === 0) return this.sandbox.start(text, {});
    const assets = await new Promise<Awaited<ReturnType<typeof download>>>((resolve, reject) => {
      this.abandon = reject;
      download(downloads, (done, total) => {
        if (!this.stopped)
          this.onActivity({ phase: "downloading", done: done / total, bytes: total });
      }).then(resolve, reject);
    });
    this.onActivity({ phase: "starting" });
    return this.sandbox.start(text, assets);
  }

  private async prepare(name: Name, key: string, program: Program): Promise<Process | Outcome> {
    let process = this.processes.get(key);
    if (process?.alive && process.opened.has(program.id)) return process;
    const start = performance.now();
    if (!process?.alive) {
      process = await this.early.get(name);
      if (!process?.alive) process = await this.start(name);
      this.early.delete(name);
      this.processes.set(key, process);
    }
    const opening = await process.ask({ open: program }, OPENING_SECONDS);
    if (runtimes[name].downloads.length > 0)
      this.waitedSeconds += (performance.now() - start) / 1000;
    this.onActivity(this.activity);
    if (opening.ending !== "exited")
      return opening.ending === "cancelled" ? opening : { ...opening, ending: "broken" };
    process.opened.add(program.id);
    return process;
  }

  private async run(name: Name, key: string, program: Program, run: Run): Promise<Outcome> {
    if (name === "node" && !run.warm) this.end(key);
    const process = this.stopped ? undefined : await this.prepare(name, key, program);
    if (!process || this.stopped) return outcome("cancelled");
    if ("ending" in process) return process;
    if (name === "clang" || name === "clang++") return this.compile(process, program, run);

    const runtime: Runtime = runtimes[name];
    const slowdown = runtime.slowdown * this.device;
    // A warm run only finds candidates, so it need not be waited for as long.
    const allowed = run.seconds * slowdown;
    const seconds = run.warm ? Math.min(allowed, Math.max(run.seconds / 2, 2)) : allowed;
    const order = { id: program.id, run: { ...run, seconds } };
    const result = await process.ask(order, seconds + (runtime.keepsTime ? 2 : 0.05));
    if (result.seconds > allowed && result.ending === "exited") result.ending = "time";
    return { ...result, seconds: result.seconds / slowdown };
  }

  // Most of its time is not counted, so that about as many edits are tried as with a real compiler.
  private async compile(process: Process, program: Program, run: Run): Promise<Outcome> {
    const COUNTED = 0.4;
    const editing = this.activity.phase === "locating" || this.activity.phase === "fixing";
    this.onActivity(editing ? this.activity : { phase: "compiling" });
    const start = performance.now();
    const result = await process.ask({ id: program.id, run }, OPENING_SECONDS);
    this.waitedSeconds += ((performance.now() - start) / 1000) * (1 - COUNTED);
    this.onActivity(this.activity);
    if (result.resultFile instanceof Uint8Array)
      this.files.writeFile(program.words[2] ?? "", result.resultFile);
    return { ...result, resultFile: "" };
  }
}
