// What the engine is asked and what it answers, as src/page reads and writes it.
import type { Game, Language } from "../../src/index.js";
import type { Code, Remembered } from "../state/model.js";

export type Sentence = Record<Language, string>;

export interface SourceFile {
  name: string;
  text: string;
}

export interface Request {
  game?: Game;
  /** Its name stands for its samples in messages. */
  page?: SourceFile & { html?: string };
  mended?: { from: string; to: string }[];
  judge?: string;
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
  anyOrder?: true;
  remembered: Remembered[];
}

export interface Conditions {
  layout: string[];
  /** One that the user has mended has no words. */
  stated: { notation: string; words: string }[];
  guessed: string[];
}

export interface PageRead {
  /** If the request had HTML. */
  text?: string;
  judges: { name: string; title: Sentence }[];
  judge?: string;
  seconds?: number;
  memory?: number;
  tolerance?: number;
  /** Of the request's program, with its allowance. */
  runSeconds?: number;
  runMemory?: number;
  sampleCount: number;
  /** The first few. */
  samples: { input: string; output: string }[];
  remarks?: Sentence[];
  unread?: string[];
  /** As they were before any mending. */
  conditions?: Conditions;
  /** To the mended ones. */
  objection?: Sentence;
}

/** Its ends are indices of nodes. */
export interface Edge {
  from: number;
  to: number;
  label: string;
}

export interface Graph {
  nodes: string[];
  edges: Edge[];
  arrows: boolean;
  /** The column and the depth of each node of a binary tree. */
  places?: [number, number][];
}

export type Picture = { title: Sentence } & ({ grid: string[][] } | Graph);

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
  pictures: Picture[];
  limit: number;
  times: { size: number; seconds: number; timedOut: boolean }[];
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
  /** What the cases of a PASS kept to, or what a guessed counterexample does. */
  basis?: {
    conditions?: Conditions;
    format?: string;
    unread: string[];
    guessed: boolean;
    reached?: Sentence;
  };
  warnings: { message: Sentence; weak: boolean; input: string }[];
  suspects: { line: number; text: string; why: Sentence }[];
  fix: { line: number; before: string; after: string }[];
  notes: Sentence[];
}

export interface Stopped {
  error: Sentence;
  /** The command line may do better. */
  browsers: boolean;
}

export interface Replies {
  check: Report;
  read: PageRead;
  draft: { draft: Sentence };
  lint: { sound?: never };
}

/** In the order of `Phase`. The first also stands for the first runs of each program. */
export const PHASES = [
  "preparing",
  "searching",
  "confirming",
  "shrinking",
  "locating",
  "fixing",
  "explaining",
] as const;

export interface Activity {
  phase: "downloading" | "starting" | "compiling" | (typeof PHASES)[number];
  /** As a share. */
  done?: number;
  cases?: number;
  bytes?: number;
}

export interface Watch {
  signal?: AbortSignal;
  onActivity?: (activity: Activity) => void;
  /** The counterexample does not wait for the suspects, nor those for a fix. */
  onFound?: (report: Report) => void;
}

export interface CheckEngine {
  ask<Command extends keyof Replies>(
    command: Command,
    request: Request,
    watch: Watch,
  ): Promise<Replies[Command] | Stopped>;
  /** Starts what these languages will need, while the user is still pasting. It runs no program. */
  warmUp?(languages: Code["language"][]): void;
}

export type ToEngine =
  { command: keyof Replies; request: Request } | { warmUp: Code["language"][] } | "cancel";
export type FromEngine =
  | { activity: Activity }
  | { found: Report }
  | { reply: unknown }
  | { broken: string }
  | { frame: MessagePort };
