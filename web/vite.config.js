import { defineConfig } from "vitest/config";
import { downloads } from "./downloads.js";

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
  plugins: [downloads(true)],
  worker: { format: "es", plugins: () => [downloads(false)] },
  test: {
    dir: "tests",
    root: ".",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
