import { methodsOf } from "./calls.js";
import type { Myosu } from "./types.js";
import load from "./wasm/myosu.js";

export type * from "./types.js";

/** Loads the solver. Searches block their thread, so a page should do this in a worker. */
export async function createMyosu(): Promise<Myosu> {
  return methodsOf(await load());
}
