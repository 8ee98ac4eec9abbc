import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const program = fileURLToPath(new URL("../../build/myosu", import.meta.url));

/** Runs the native build, in English. */
export function native(words, input = "") {
  const { stdout, stderr } = spawnSync(program, [...words, "--lang", "en"], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return {
    stdout,
    stderr,
    lines: () =>
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}
