// What the engine is asked and what it answers, as src/browser reads and writes it.
import type { Game, Language } from "../../src/index.js";
import type { Remembered } from "../state/model.js";

export type Sentence = Record<Language, string>;

export interface SourceFile {
  name: string;
  text: string;
}

export interface Request {
  game?: Game;
  program?: SourceFile;
  reference?: SourceFile;
  format?: SourceFile;
  generator?: SourceFile;
  samples: { name: string; input: string; output: string }[];
  seconds?: string;
  memory?: string;
  tolerance?: string;
  budget?: string;
  ignoreCase?: true;
  remembered: Remembered[];
}

/** An output around the first token that differs. */
export interface Marked {
  before: string;
  marked: string | null;
  after: string;
}

export interface Fault extends Remembered {
  heading: Sentence;
  expected?: Marked;
  actual: Marked;
  stderr?: string;
  remarks: Sentence[];
  cause?: Sentence;
  doubt?: Sentence;
}

export interface Report {
  verdict: string;
  headline: Sentence;
  searched?: Sentence;
  compileError?: string;
  fault?: Fault;
  warnings: { message: Sentence; input: string }[];
  suspects: { line: number; text: string; why: Sentence }[];
  notes: Sentence[];
}

export interface Stopped {
  error: Sentence;
  /** The command line may do better. */
  browsers: boolean;
}

export interface Replies {
  check: Report;
  draft: { draft: Sentence };
  lint: { sound?: never };
}

export interface Activity {
  phase:
    | ("downloading" | "starting" | "compiling" | "preparing")
    | ("searching" | "confirming" | "shrinking" | "locating");
  /** As a share. */
  done?: number;
  cases?: number;
  bytes?: number;
}

export type ToEngine = { command: keyof Replies; request: Request } | "cancel";
export type FromEngine =
  | { activity: Activity }
  | { searched: Report }
  | { reply: unknown }
  | { broken: string }
  | { frame: MessagePort };
