// The module that scripts/build-web compiles from src/browser.
export interface Files {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array): void;
  analyzePath(path: string): { exists: boolean };
}

export interface Engine {
  FS: Files;
  respond(command: string, request: string, host: unknown): string | Promise<string>;
}

export default function load(options: {
  wasmBinary: ArrayBuffer;
  locateFile: (name: string) => string;
}): Promise<Engine>;
