// Between the host and a runtime, which is a worker in the sandbox.
export type Bytes = Uint8Array<ArrayBuffer>;
export type Assets = Record<string, ArrayBuffer>;

/** A command line, with the files that it names. */
export interface Program {
  id: number;
  words: string[];
  environment: string[];
  files: Record<string, Bytes>;
}

export interface Run {
  arguments: string[];
  input: Bytes;
  /** Named from the folder that the program runs in. */
  files: Record<string, Bytes>;
  resultFile: string;
  seconds: number;
  memoryMib: number;
  outputMib: number;
  warm: boolean;
}

/** The start of a cold run's output. It is sent at once, since a late run is ended from outside. */
export interface Printed {
  printed: Bytes;
}

export interface Outcome {
  /**
   * "stack" and "beyond" are limits that only a browser has. "lacking" names in `err` what is not
   * available here, and "broken" what went wrong with the machinery.
   */
  ending:
    | ("exited" | "signalled" | "time" | "memory" | "output")
    | ("stack" | "beyond" | "lacking" | "broken" | "cancelled");
  /** The exit code or the signal. */
  code: number;
  seconds: number;
  memoryKib: number;
  out: Bytes | string;
  err: Bytes | string;
  resultFile: Bytes | string;
}

export type Order = { open: Program } | { close: number } | { id: number; run: Run };

export function outcome(ending: Outcome["ending"], more: Partial<Outcome> = {}): Outcome {
  return { ending, code: 0, seconds: 0, memoryKib: 0, out: "", err: "", resultFile: "", ...more };
}
