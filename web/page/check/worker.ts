// Runs the engine of `check` off the page's thread.
import { download } from "./downloads.js";
import { Host } from "./host.js";
import { loadGrammar, parse } from "./parser.js";
import type { Activity, FromEngine, Report, ToEngine } from "./report.js";
import { Sandbox } from "./sandbox.js";
import load, { type Engine } from "./wasm/engine.js";

const tell = (message: FromEngine, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

async function start(): Promise<{ engine: Engine; host: Host }> {
  let shown = "";
  const show = (activity: Activity): void => {
    const gist = JSON.stringify({ ...activity, done: activity.done?.toFixed(2) });
    if (gist !== shown) tell({ activity });
    shown = gist;
  };
  const assets = await download(["engine"], (done, bytes) =>
    show({ phase: "downloading", done: done / bytes, bytes }),
  );
  const wasmBinary = assets["engine.wasm"] ?? new ArrayBuffer(0);
  const engine = await load({ wasmBinary, locateFile: (name) => name });
  const sandbox = new Sandbox((frame) => tell({ frame }, [frame]));
  const found = (report: string): void => tell({ found: JSON.parse(report) as Report });
  return { engine, host: new Host(engine.FS, sandbox, show, found) };
}

Object.assign(globalThis, { myosuParse: parse });
let started: ReturnType<typeof start> | undefined;

onmessage = async ({ data }: MessageEvent<ToEngine>) => {
  try {
    const { engine, host } = await (started ??= start());
    if (data === "cancel") return host.cancel();
    if ("warmUp" in data) {
      if (data.warmUp.includes("python")) host.warmUp("python3");
      return data.warmUp.forEach(loadGrammar);
    }
    host.begin();
    tell({
      reply: JSON.parse(await engine.respond(data.command, JSON.stringify(data.request), host)),
    });
  } catch (error) {
    started = undefined;
    tell({ broken: String(error) });
  }
};
