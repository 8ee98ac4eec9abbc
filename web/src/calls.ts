import type { GenerateOptions, Myosu, Progress } from "./types.js";
import type { Core } from "./wasm/myosu.js";

function asText(input: unknown): string {
  return typeof input === "string" ? input : (JSON.stringify(input) ?? "");
}

/** Turns values into the solver's strings, and its replies into values or errors. */
export function callerOf(core: Core) {
  return function call<Result>(
    command: string,
    game: string,
    input: unknown,
    options: GenerateOptions & { move?: unknown } = {},
  ): Result {
    const { onProgress, seed, difficulty, reshuffle, ...rest } = options;
    const flags = {
      ...rest,
      seed: seed?.toString(),
      difficulty: difficulty?.toString(),
      reshuffle: reshuffle === undefined ? undefined : asText(reshuffle),
    };
    // An exception must not pass through the solver's frames, so it ends the search and waits.
    const thrown: unknown[] = [];
    const report = (json: string): boolean => {
      try {
        return onProgress?.(JSON.parse(json) as Progress) !== false;
      } catch (error) {
        thrown.push(error);
        return false;
      }
    };
    const reply = core.call(
      command,
      String(game),
      asText(input),
      JSON.stringify(flags),
      onProgress && report,
    );
    if (thrown.length > 0) throw thrown[0];
    const result = JSON.parse(reply) as Result & { error?: string };
    if (result.error !== undefined) throw new Error(result.error);
    return result;
  };
}

export function methodsOf(core: Core): Myosu {
  const call = callerOf(core);
  return {
    solve: (game, input, options) => call("solve", game, input, options),
    explain: (game, input, options) => call("explain", game, input, options),
    hint: (game, input, options) => call("hint", game, input, options),
    generate: (game, options) => call("generate", game, "", options),
    moves: (game, input, options) => call<{ moves: never[] }>("moves", game, input, options).moves,
    play: (game, input, move, options) => call("play", game, input, { ...options, move }),
    parse: (game, input, options) => call("parse", game, input, options),
    format: (game, input, options) => call("format", game, input, options),
    games: (options) => call("games", "", "", options),
  };
}
