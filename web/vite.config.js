import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "page",
  base: "./",
  build: { outDir: "../site", emptyOutDir: true, target: "es2022" },
  worker: { format: "es" },
  test: {
    dir: "tests",
    root: ".",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
