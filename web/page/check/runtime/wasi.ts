// Runs what compiler.ts has built, in a new instance each time.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  type Inode,
} from "@bjorn3/browser_wasi_shim";
import { outcome, type Outcome, type Program, type Run } from "./protocol.js";
import { isStackOverflow, Outputs, serve } from "./serve.js";

const SIGNALS = { abort: 6, arithmetic: 8, memory: 11 };
const MOST_HEAP_BYTES = 1.5 * 2 ** 30;
const PAGE_BYTES = 4096;

class Stop extends Error {
  constructor(readonly ending: Outcome["ending"]) {
    super();
  }
}

/** A judge counts only the memory that is touched, and what is all zero may never have been. */
function usedBytes(memory: WebAssembly.Memory, from: number): number {
  const words = new Int32Array(memory.buffer, from);
  const stride = PAGE_BYTES / words.BYTES_PER_ELEMENT;
  let pages = 0;
  for (let at = 0; at < words.length; at += stride)
    if (words.subarray(at, at + 16).some(Boolean)) pages++;
  return pages * PAGE_BYTES;
}

function endingOf(error: unknown, stackLeft: boolean, catches: boolean): Partial<Outcome> {
  if (error instanceof Stop) return { ending: error.ending };
  if (isStackOverflow(error) || !stackLeft) return { ending: "stack" };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  // Each browser has its own words, and its own capitals.
  if (/unreachable/i.test(error.message))
    return catches ? { ending: "beyond" } : { ending: "signalled", code: SIGNALS.abort };
  const arithmetic = /zero|overflow|unrepresentable|trunc/i.test(error.message);
  return { ending: "signalled", code: arithmetic ? SIGNALS.arithmetic : SIGNALS.memory };
}

function execute(module: WebAssembly.Module, { environment }: Program, run: Run): Outcome {
  const outputs = new Outputs(run.outputMib);
  const stream = (descriptor: number): ConsoleStdout =>
    new ConsoleStdout((bytes) => {
      outputs.write(descriptor, bytes);
      if (outputs.flooded) throw new Stop("output");
    });
  // The folder that it runs in is the root.
  const rooted = (name: string): string => name.replace("../", "");
  const files = new Map<string, Inode>([["dev", new Directory([["stdin", new File(run.input)]])]]);
  for (const [name, content] of Object.entries(run.files))
    files.set(rooted(name), new File(content));
  const wasi = new WASI(
    ["program", ...run.arguments.map(rooted)],
    [],
    [new OpenFile(new File(run.input)), stream(1), stream(2), new PreopenDirectory("/", files)],
    { debug: false },
  );

  const limit = run.memoryMib * 2 ** 20;
  let counted = limit;
  function beforeGrowth(pages: number): void {
    const heap = memory.buffer.byteLength - heapStart;
    if (heap > counted) {
      counted = heap * 1.25;
      if (usedBytes(memory, heapStart) > limit) throw new Stop("memory");
    }
    if (heap + pages * 65536 > MOST_HEAP_BYTES) throw new Stop("beyond");
  }
  let instance;
  try {
    instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      myosu: { before_growth: beforeGrowth },
    });
  } catch (error) {
    if (error instanceof RangeError) return outcome("beyond");
    throw error;
  }
  const exports = instance.exports as {
    memory: WebAssembly.Memory;
    _start: () => void;
    myosu_stack_left: () => number;
  };
  const { memory } = exports;
  const heapStart = memory.buffer.byteLength;

  const result = outcome("exited");
  const start = performance.now();
  try {
    result.code = wasi.start({ exports }) & 0xff;
  } catch (error) {
    const catches = environment.includes("MYOSU_CATCHES=1");
    Object.assign(result, endingOf(error, exports.myosu_stack_left() > 0, catches));
  }
  result.seconds = (performance.now() - start) / 1000;
  const used = usedBytes(memory, heapStart);
  if (used > limit) result.ending = "memory";
  const written = files.get(rooted(run.resultFile));
  const resultFile = written instanceof File ? written.data.slice() : "";
  return { ...result, ...outputs.taken(), memoryKib: used / 1024, resultFile };
}

serve(() => async (program) => {
  const module = await WebAssembly.compile(
    program.files[program.words[0] ?? ""] ?? new Uint8Array(),
  );
  return { run: (run) => execute(module, program, run) };
});
