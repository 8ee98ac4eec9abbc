import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** Serves the built page from a sub-path, and starts the Chromium on the PATH or in $CHROMIUM. */
export async function startBrowser() {
  const server = await preview({
    base: "/some/where/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    browser,
    address: server.resolvedUrls.local[0],
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}
