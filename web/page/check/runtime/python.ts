// Python, as one Pyodide that runs every script. No object passes between it and JavaScript, so its
// memory is all of its state, and a copy of that stands for a new process.
import type * as Pyodide from "pyodide";
import reuse from "../../../../src/check/languages/python/myosu_reuse.py?raw";
import script from "../../../../src/check/languages/python/myosu_script.py?raw";
import driver from "./driver.py?raw";
import { outcome, type Assets, type Outcome, type Program, type Run } from "./protocol.js";
import { fetchFrom, importAsset, isStackOverflow, Outputs, serve } from "./serve.js";

const [SIGINT, SIGVTALRM] = [2, 26];
const FOLDER = "/work/run";
/** Python asks for a signal every few steps, and the clock is slow to read. */
const ASKS_A_LOOK = 64;

/** The parts of Emscripten's module that this needs. */
interface Core {
  HEAPU8: Uint8Array;
  FS: {
    streams: ({ fd: number } | null)[];
    open(path: string, flags: string): unknown;
    close(stream: unknown): void;
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: object): void;
    mkdev(path: string, device: number): void;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    unlink(path: string): void;
    writeFile(path: string, content: Uint8Array | string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    analyzePath(path: string): { exists: boolean };
  };
  _sbrk(bytes: number): number;
  _free(pointer: number): void;
  _PyRun_SimpleString(source: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Thrown through the interpreter, since a script may catch any error of Python's. */
class Stop extends Error {}

/** What one run has done and said. */
class Trial {
  readonly outputs: Outputs;
  readonly start = performance.now();
  status?: number;
  late = false;
  traceless = false;
  imported: string[] = [];
  private timer = Infinity;
  private asks = 0;

  constructor(readonly run: Pick<Run, "seconds" | "outputMib" | "memoryMib">) {
    this.outputs = new Outputs(run.outputMib);
  }

  write(descriptor: number, bytes: Uint8Array): void {
    if (descriptor < 3) {
      this.outputs.write(descriptor, bytes);
      if (this.outputs.flooded) throw new Stop();
      return;
    }
    const [what, ...words] = new TextDecoder().decode(bytes).split(" ");
    if (what === "stop") throw new Stop();
    if (what === "exit") this.status = Number(words[0]);
    if (what === "timer") this.timer = performance.now() + 2000 * Number(words[0]);
    if (what === "traceless") this.traceless = true;
    if (what === "imported") this.imported = words;
  }

  signal(): number {
    if (++this.asks % ASKS_A_LOOK > 0) return 0;
    const now = performance.now();
    this.late ||= now - this.start > 1000 * this.run.seconds;
    if (this.late) return SIGINT;
    if (now < this.timer) return 0;
    this.timer = Infinity;
    return SIGVTALRM;
  }
}

const idle = (): Trial => new Trial({ seconds: Infinity, outputMib: 1, memoryMib: 1024 });

/** What the last line of a traceback says about the browser, and not about the script. */
function browsersEnding(err: string): Partial<Outcome> {
  const last = err.trimEnd().split("\n").at(-1) ?? "";
  const missing = /^ModuleNotFoundError: (?:No module named|The module) '([^']+)'/.exec(last);
  if (missing) return { ending: "lacking", err: `import ${missing[1]}` };
  if (last.startsWith("RecursionError: Stack overflow")) return { ending: "stack" };
  const narrow = /^OverflowError: .*(C (ssize_t|long|unsigned long)|index-sized|signed long)/;
  return narrow.test(last) || /^ValueError: .*sys\.maxsize/.test(last) ? { ending: "beyond" } : {};
}

class Interpreter {
  private trial = idle();
  private saved = new Uint8Array();
  private changed = false;
  private closed: number[] = [];
  private readonly stack: number;
  private readonly users = new Map<string, number>();

  constructor(
    private readonly core: Core,
    pyodide: Pyodide.PyodideAPI,
  ) {
    const { FS } = core;
    this.stack = core.stackSave();
    for (const descriptor of [1, 2, 3]) {
      const write = (_: unknown, heap: Int8Array, from: number, size: number): number => {
        this.trial.write(descriptor, new Uint8Array(heap.buffer, from, size).slice());
        return size;
      };
      // Python tries to seek in each stream that it opens, and a refusal is slow.
      FS.registerDevice(FS.makedev(90, descriptor), { write, llseek: () => 0 });
      FS.mkdev(`/dev/myosu${descriptor}`, FS.makedev(90, descriptor));
    }
    FS.unlink("/dev/stdin");
    FS.mkdirTree(FOLDER);
    const signal = (): number => this.trial.signal();
    pyodide.setInterruptBuffer({
      get 0() {
        return signal();
      },
      set 0(_) {
        // Python clears what it has read.
      },
    } as unknown as Uint8Array);
    this.limitGrowth();
    for (const [name, text] of Object.entries({ driver, reuse, script }))
      this.put(`/myosu/myosu_${name}.py`, text);
    this.learn("import sys; sys.path[0] = '/myosu'; import myosu_driver");
  }

  open({ id, words, files }: Program): void {
    for (const [path, content] of Object.entries(files)) {
      this.put(path, content);
      this.users.set(path, id);
    }
    const texts = Object.values(files).map((bytes) => new TextDecoder().decode(bytes));
    const caches = texts.some((text) => /\b(lru_)?cache\b/.test(text)) ? "True" : "False";
    this.learn(`d.scripts[${id}] = d.Script(${JSON.stringify(words.slice(1))}, ${caches})`, true);
  }

  close(id: number): void {
    this.closed.push(id);
    for (const [path, user] of this.users) {
      if (user === id && this.users.delete(path)) this.core.FS.unlink(path);
    }
  }

  run(id: number, run: Run): Outcome {
    const { FS } = this.core;
    if (!run.warm || this.changed) this.restore();
    this.connect(run.input);
    for (const [name, content] of Object.entries(run.files)) this.put(`${FOLDER}/${name}`, content);
    const trial = (this.trial = new Trial(run));
    let overflowed = false;
    try {
      this.evaluate(`d.run(${id}, ${JSON.stringify(run.arguments)})`, true);
    } catch (error) {
      overflowed = isStackOverflow(error);
      if (!overflowed && !(error instanceof Stop)) throw error;
      trial.traceless = false;
    }
    this.trial = idle();
    const used = Math.max(this.core._sbrk(0) - this.saved.length, 0);
    this.changed = !trial.traceless || used > 2 ** 23;

    const { out, err } = trial.outputs.taken();
    const path = `${FOLDER}/${run.resultFile}`;
    const result = outcome("exited", {
      code: trial.status ?? 1,
      seconds: (performance.now() - trial.start) / 1000,
      memoryKib: used / 1024,
      resultFile: run.resultFile && FS.analyzePath(path).exists ? FS.readFile(path) : "",
      out,
      err,
      ...(err.length > 0 && browsersEnding(new TextDecoder().decode(err))),
    });
    if (overflowed) result.ending = "stack";
    if (used > run.memoryMib * 2 ** 20) result.ending = "memory";
    if (trial.late) result.ending = "time";
    if (trial.outputs.flooded) result.ending = "output";
    if (trial.imported.length > 0) this.learn(`d.preload(${JSON.stringify(trial.imported)})`, true);
    return result;
  }

  // Past the limit, an allocation fails and Python raises MemoryError.
  private limitGrowth(): void {
    const { grow } = WebAssembly.Memory.prototype;
    const most = (): number =>
      this.saved.length + Math.min(this.trial.run.memoryMib, 1536) * 2 ** 20;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65536 > most()) throw new RangeError();
      return grow.call(this, pages);
    };
  }

  private put(path: string, content: Uint8Array | string): void {
    this.core.FS.mkdirTree(path.replace(/(\/\.\.)?\/[^/]*$/, ""));
    this.core.FS.writeFile(path, content);
  }

  // Standard input is a file, since scripts ask for its size.
  private connect(input: Uint8Array): void {
    const { FS } = this.core;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    for (const name of FS.readdir(FOLDER)) {
      try {
        if (!name.startsWith(".")) FS.unlink(`${FOLDER}/${name}`);
      } catch {
        // It is a folder.
      }
    }
    FS.chdir(FOLDER);
    FS.writeFile("/dev/stdin", input);
    FS.open("/dev/stdin", "r");
    for (const descriptor of [1, 2, 3]) FS.open(`/dev/myosu${descriptor}`, "w");
  }

  /** With `driven`, the driver is `d`. */
  private evaluate(source: string, driven: boolean): boolean {
    const text = this.core.stringToNewUTF8((driven ? "import myosu_driver as d\n" : "") + source);
    const failed = this.core._PyRun_SimpleString(text) !== 0;
    this.core._free(text);
    return !failed;
  }

  private restore(): void {
    this.core.HEAPU8.set(this.saved);
    this.core.stackRestore(this.stack);
    this.changed = false;
  }

  /** Runs `source`, and makes the result what each later run starts from. */
  private learn(source: string, driven = false): void {
    this.restore();
    this.connect(new Uint8Array());
    const settled = `${source}\nimport myosu_driver\nmyosu_driver.settle([${this.closed.splice(0)}])`;
    if (!this.evaluate(settled, driven)) {
      this.changed = true;
      throw new Error(new TextDecoder().decode(this.trial.outputs.taken().err));
    }
    const memory = this.core.HEAPU8.subarray(0, this.core._sbrk(0));
    if (memory.length === this.saved.length) this.saved.set(memory);
    else this.saved = memory.slice();
  }
}

async function start(assets: Assets): Promise<Interpreter> {
  fetchFrom(assets);
  const { loadPyodide } = await importAsset<typeof Pyodide>(assets["pyodide.mjs"]);
  const module = await importAsset<{ default: never }>(assets["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: module.default,
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" },
    _sysExecutable: "/bin/python3",
  });
  return new Interpreter((pyodide as unknown as { _module: Core })._module, pyodide);
}

serve(async (assets) => {
  const python = await start(assets);
  return (program) => {
    python.open(program);
    return { run: (run) => python.run(program.id, run), close: () => python.close(program.id) };
  };
});
