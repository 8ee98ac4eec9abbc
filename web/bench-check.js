// Times the Check screen in Chromium, beside the native program in ../build.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { HEAVY } from "./bench-programs.js";
import { FORMAT, STDIN } from "./tests/check-programs.js";
import { checked, pasteInto, resultOf } from "./tests/check-task.js";
import { startBrowser } from "./tests/launch.js";

const ROUNDS = 3;
const BUDGET = 5;
const { browser, address, stop } = await startBrowser();
const page = await browser.newPage({ locale: "en" });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In the page: the seconds from the click to the counterexample, and those spent compiling. */
function clickAndTime(button) {
  const { document, MutationObserver } = globalThis;
  const start = performance.now();
  let [last, phase, compiling] = [start, "", 0];
  return new Promise((done, fail) => {
    new MutationObserver(() => {
      const now = performance.now();
      if (phase.startsWith("Compiling")) compiling += now - last;
      [last, phase] = [now, document.querySelector(".progress")?.textContent ?? ""];
      const problem = document.querySelector(".result .problem")?.textContent;
      if (problem) fail(new Error(problem));
      if (document.querySelector(".result:not(:has(.outdated)) pre.input"))
        done({ whole: (now - start) / 1000, compiling: compiling / 1000 });
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    button.click();
  });
}

async function timeExample(name) {
  await page.getByRole("button", { name: "Start again" }).click();
  const times = await page.getByRole("button", { name, exact: true }).evaluate(clickAndTime);
  await resultOf(page);
  return times;
}

async function examples() {
  for (const name of ["Python", "JavaScript", "C++"]) {
    const [loaded, again] = [[], []];
    for (let round = 0; round <= ROUNDS; round++) {
      await page.getByRole("button", { name: "Start again" }).click();
      await page.reload();
      const times = await timeExample(name);
      if (round > 0) loaded.push(times); // the first downloads
    }
    for (let round = 0; round < ROUNDS; round++) again.push(await timeExample(name));
    for (const [when, all] of Object.entries({ "after a reload": loaded, again })) {
      const whole = median(all.map((times) => times.whole));
      const compiling = median(all.map((times) => times.compiling));
      console.log(`${name}, ${when}: ${whole.toFixed(1)} s, ${compiling.toFixed(1)} s compiling`);
    }
  }
}

/** From the button to the counterexample, `pause` seconds after the last of three pastes. */
async function pasted() {
  const [problem, mine, accepted] = ["page.txt", "mine.py", "blog.py"].map((name) =>
    readFileSync(`../examples/check/${name}`, "utf8"),
  );
  const editor = (name) => page.locator(`[data-editor="${name}"] .cm-content`);
  for (const pause of [0, 2]) {
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      await page.getByRole("button", { name: "Start again" }).click();
      await page.reload();
      await pasteInto(page.locator(".page textarea"), problem);
      await pasteInto(editor("program"), mine);
      await pasteInto(editor("reference"), accepted);
      await page.waitForTimeout(1000 * pause);
      const { whole } = await page.locator(".check button.primary").evaluate(clickAndTime);
      if (round > 0) times.push(whole); // the first downloads
    }
    console.log(`Python, ${pause} s after the paste: ${median(times).toFixed(1)} s`);
  }
}

function nativeCheck(files, words) {
  const cwd = mkdtempSync(join(tmpdir(), "myosu-bench-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const all = ["check", "--json", "--fresh", "--threads", "1", ...words];
  const { stdout } = spawnSync(resolve("../build/myosu"), all, { cwd });
  rmSync(cwd, { recursive: true });
  return JSON.parse(stdout);
}

async function rates() {
  const format = FORMAT.replace("100", "8");
  for (const [extension, { right: program }] of Object.entries(STDIN)) {
    const reference = [extension, `${program[1]}\n`];
    const limits = { budget: String(BUDGET) };
    await checked(page, { program, reference, format, limits: { budget: "1" } });
    const { text } = await checked(page, { program, reference, format, limits });
    const inPage = Number(/cases run: (\d+)/.exec(text)[1]) / BUDGET;
    const [mine, ref] = [`mine.${extension}`, `ref.${extension}`];
    const native = nativeCheck({ [mine]: program[1], [ref]: reference[1], format }, [
      ...["--ref", ref, "--format", "format", "--budget", limits.budget, mine],
    ]);
    const rate = native.cases_run / Math.min(native.search_seconds, BUDGET);
    console.log(
      `${extension}: ${inPage.toFixed(0)} cases a second, ${(inPage / rate).toFixed(2)} of native`,
    );
  }
}

// The page's estimate of a judge's time should not be above the native time.
async function estimates() {
  for (const [name, program] of HEAVY) {
    const limits = { seconds: "20" };
    const { text } = await checked(page, { program, samples: [["1", "1"]], limits });
    const estimate = Number(/took about ([\d.]+) s/.exec(text)[1]);
    const mine = `mine.${program[0]}`;
    const { search } = nativeCheck({ [mine]: program[1], "1.in": "1", "1.out": "1" }, [
      ...["--samples", "1.in", "--run-time", limits.seconds, mine],
    ]);
    const ratio = (estimate / search.slowest_seconds).toFixed(2);
    console.log(`${program[0]}, ${name}: ${estimate} s estimated, ${ratio} of the native time`);
  }
}

function sizes() {
  const groups = {};
  for (const name of readdirSync("site/downloads")) {
    const group = name.split("-")[0];
    groups[group] = (groups[group] ?? 0) + statSync(`site/downloads/${name}`).size;
  }
  for (const [group, bytes] of Object.entries(groups))
    console.log(`${group}: ${(bytes / 1e6).toFixed(1)} MB`);
}

await page.goto(address);
const wanted = process.argv.slice(2);
for (const part of [sizes, pasted, examples, rates, estimates])
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
await stop();
