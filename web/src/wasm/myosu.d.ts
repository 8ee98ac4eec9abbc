// The module that scripts/build-web compiles from src/wasm.
export interface Core {
  call(
    command: string,
    game: string,
    input: string,
    options: string,
    onProgress: ((json: string) => boolean) | undefined,
  ): string;
}

export default function load(): Promise<Core>;
