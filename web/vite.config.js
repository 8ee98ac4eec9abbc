import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { downloads } from "./downloads.js";

// The page links to these where it does not know the address of the releases.
const installNotes = {
  name: "install notes",
  generateBundle() {
    const source = `\ufeff${readFileSync("../docs/install.md", "utf8")}`;
    this.emitFile({ type: "asset", fileName: "install.txt", source });
  },
};

export default defineConfig({
  root: "page",
  base: "./",
  build: {
    outDir: "../site",
    emptyOutDir: true,
    target: "es2022",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  define: { MYOSU_RELEASES: JSON.stringify(process.env.MYOSU_RELEASES ?? "install.txt") },
  plugins: [downloads(true), installNotes],
  worker: { format: "es", plugins: () => [downloads(false)] },
  test: {
    dir: "tests",
    root: ".",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
