// A program gets a verdict whatever it does, and reaches nothing of the page's.
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { address, context, counted, page, surprises, withPage } from "./browser.js";
import { RUNAWAYS } from "./check-habits.js";
import { SAMPLES, STDIN } from "./check-programs.js";
import { checked, openTask, startCheck } from "./check-task.js";

withPage({ screen: "Check" });

const samples = [["1", "1"]];

test.each(["py", "js", "c"])(
  "a runaway in %s gets its verdict, and the page goes on",
  { timeout: 400_000 },
  async (language) => {
    for (const [name, program, , , wanted] of RUNAWAYS) {
      if (program[0] !== language) continue;
      const limits = { seconds: wanted === "TLE" ? "0.2" : "20", memory: "64" };
      const { verdict, text } = await checked(page, { program, samples, limits }, { early: true });
      expect.soft(verdict, `${name}: ${text}`).toBe(wanted);
    }
    const { mine: program, right: reference } = STDIN[language];
    const after = await checked(page, { program, reference, samples: SAMPLES }, { early: true });
    expect(after.verdict).toBe("DIFFERS");
  },
);

// Playwright gives a page up when any frame of it crashes, so this asks Chromium itself.
test("a script that takes all memory brings down only the sandbox", async () => {
  const own = await context.newPage();
  await own.goto(address);
  const session = await context.newCDPSession(own);
  const evaluated = async (expression) =>
    (await session.send("Runtime.evaluate", { expression })).result.value;
  const verdict = () => evaluated(`document.querySelector(".headline strong")?.textContent`);
  const program = ["js", "const a = []; for (;;) a.push(new Array(1e6).fill(1.5));"];
  await openTask(own, { program, samples, limits: { seconds: "60" } });
  await startCheck(own);
  await expect.poll(verdict, { timeout: 90_000 }).toBe("MLE");
  await evaluated(`[...document.querySelectorAll("button")]
    .find((button) => button.textContent === "JavaScript").click()`);
  await expect.poll(verdict).toBe("DIFFERS");
});

test("a program reaches no server and no storage", async () => {
  const asked = [];
  const server = createServer((request, response) => (asked.push(request.url), response.end()));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const script = `
    const tries = [() => fetch("${url}", { mode: "no-cors" }), () => import("${url}"),
      () => indexedDB.open("a"), () => caches.keys(), () => localStorage.length];
    const works = async (attempt) => { try { await attempt(); return 1; } catch { return 0; } };
    Promise.all(tries.map(works)).then((done) => console.log(origin, ...done));
    setTimeout(() => {}, 500);`;
  const python = `
import js
request = js.XMLHttpRequest.new()
try:
    request.open("GET", "${url}", False)
    request.send()
except Exception:
    print(js.origin)`;
  const run = async (program, output) =>
    (await checked(page, { program, samples: [["1", output]] })).text;
  expect(await run(["js", script], "null 0 0 0 0 0")).toContain("PASS");
  expect(await run(["py", python], "null")).toContain("PASS");
  server.close();
  expect(asked).toEqual([]);
  // Playwright also reports an attempt that the policy has blocked.
  expect(surprises.splice(0).filter((attempt) => attempt !== url)).toEqual([]);
});

test("what a program prints is text", async () => {
  const markup = "<img src=x onerror=alert(1)><b>";
  const printed = await checked(page, { program: ["js", `console.log("${markup}")`], samples });
  expect(printed.actual).toBe(`${markup}\n`);
  await counted(".result :is(img, b)").toBe(0);
  const thrown = await checked(page, { program: ["js", `throw Error("${markup}")`], samples });
  expect(thrown.text).toContain(markup);
  await counted(".result :is(img, b)").toBe(0);
});
