import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";
import { program } from "./native.js";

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

async function staticSite() {
  const server = await preview({
    base: "/some/where/",
    build: { outDir: process.env.MYOSU_SITE }, // in place of the one just built
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
  });
  return { address: server.resolvedUrls.local[0], close: () => server.close() };
}

export async function myosuServe(port = 0) {
  const server = spawn(program, ["serve", "--port", String(port), "--lang", "en"]);
  const ended = once(server, "exit");
  const [said] = await once(server.stdout, "data");
  return { address: /http:\S+/.exec(said)[0], close: () => (server.kill(), ended) };
}

/** Serves the built page, from a sub-path or by `myosu serve`, and starts a browser from the PATH. */
export async function startBrowser(name = "chromium", served = false) {
  const { address, close } = await (served ? myosuServe() : staticSite());
  const browser = await launchers[name]();
  return { browser, address, stop: () => Promise.all([browser.close(), close()]) };
}
