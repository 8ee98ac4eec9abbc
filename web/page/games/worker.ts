// Runs the solver's calls off the page's thread.
import { callerOf } from "../../src/calls.js";
import type { Progress } from "../../src/index.js";
import load from "../../src/wasm/myosu.js";

export interface Call {
  command: string;
  game: string;
  input: unknown;
  options: object;
}
export type Reply = { progress: Progress } | { result: unknown } | { error: string };

const loading = load().then(callerOf);
const reply = (message: Reply): void => postMessage(message);

onmessage = async ({ data: { command, game, input, options } }: MessageEvent<Call>) => {
  const onProgress = (progress: Progress): void => reply({ progress });
  try {
    reply({ result: (await loading)(command, game, input, { ...options, onProgress }) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
