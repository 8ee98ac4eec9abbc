import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const launchers = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    }),
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
    }),
};

/** Serves the built page from a sub-path, and starts a browser from the PATH. */
export async function startBrowser(name = "chromium") {
  const server = await preview({
    base: "/some/where/",
    build: { outDir: process.env.MYOSU_SITE }, // in place of the one just built
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  const browser = await launchers[name]();
  return {
    browser,
    address: server.resolvedUrls.local[0],
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}
