// The engine of `check`: in this browser, or behind `myosu serve`.
import { served } from "../served.js";
import { BrowserEngine } from "./browser-engine.js";
import type { CheckEngine } from "./report.js";
import { serverEngine } from "./server-engine.js";

export const checker: CheckEngine = served ? serverEngine : new BrowserEngine();
/** Reads pages and formats, also while a check runs. It starts no program. */
export const reader: CheckEngine = served ? serverEngine : new BrowserEngine();
