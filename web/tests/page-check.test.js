// The Check screen.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { address, button, context, counted, page, PHONE, press, shown } from "./browser.js";
import { storeRecords, withPage } from "./browser.js";
import { FORMAT, SAMPLES, STDIN } from "./check-programs.js";
import { checked, linkTo, openTask, pasteInto, resultOf, startCheck } from "./check-task.js";

const { js, py } = STDIN;
const task = { program: js.mine, reference: js.right, samples: SAMPLES };
const editor = (name) => page.locator(`[data-editor="${name}"] .cm-content`);
const stored = (name) => readFileSync(`../tests/stored/${name}`, "utf8");

const paste = (name, text) => pasteInto(editor(name), text);
const openMore = () => page.locator(".more summary").click();

function downloads() {
  const names = new Set();
  context.on("request", (request) => {
    const [, name] = /downloads\/(\w+)/.exec(request.url()) ?? [];
    if (name) names.add(name);
  });
  return names;
}

describe("on a laptop", () => {
  withPage({ screen: "Check" });

  test("it is the front door, and under 0.4 MB compressed", async () => {
    const fresh = await (await context.browser().newContext()).newPage();
    const bodies = [];
    fresh.on("response", (response) => bodies.push(response.body()));
    await fresh.goto(address, { waitUntil: "networkidle" });
    expect(await fresh.locator(".cm-editor").count()).toBe(2);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(4e5);
    await fresh.context().close();
  });

  test("the example takes one click, and a runtime is downloaded once, when needed", async () => {
    const names = downloads();
    await press("JavaScript");
    expect(await resultOf(page)).toMatchObject({ verdict: "DIFFERS" });
    expect([...names].sort()).toEqual(["engine", "grammar", "parser"]);
    await press("Python");
    expect((await resultOf(page)).suspects[0]).toBe(6);
    expect([...names].sort()).toEqual(["engine", "grammar", "parser", "python"]);
    names.clear();
    await page.reload();
    await startCheck(page);
    expect(await resultOf(page, { early: true })).toMatchObject({ verdict: "DIFFERS" });
    expect([...names]).toEqual([]);
  });

  test("pasted programs give a counterexample, its difference and its line", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await paste("program", js.mine[1]);
    await paste("reference", js.right[1]);
    await openMore();
    await page.getByLabel("Sample input 1").fill("3\r\n4 -1 7 \r\n\r\n");
    await page.getByLabel("Sample output 1").fill("7");
    await page.keyboard.press("Control+Enter");
    const { verdict, input, expected, actual } = await resultOf(page);
    expect(verdict).toBe("DIFFERS");
    expect(Number(expected)).toBe(Math.max(...input.trim().split(/\s+/).slice(1)));
    expect(actual.trim()).toBe("0");
    await shown(".actual mark").toBe("0");
    expect(await page.locator(".cm-line.suspect").allInnerTexts()).toContain("let best = 0;");
    await press("Copy the input");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(input);
  });

  test("files are opened as people save them", async () => {
    const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
    const windows = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`);
    const choosers = page.locator("input[type=file]");
    await openMore();
    await choosers.nth(1).setInputFiles(file("내 코드.js", windows(js.mine[1])));
    await choosers.nth(2).setInputFiles(file("blog.js", windows(js.right[1])));
    await choosers
      .nth(3)
      .setInputFiles(["1.in", "1.out"].map((name, i) => file(name, windows(SAMPLES[1][i]))));
    await expect.poll(() => page.getByLabel("Sample output 1").inputValue()).toBe("5\n");
    await startCheck(page);
    expect((await resultOf(page)).suspects).toContain(js.line);
  });

  test("the draft comes from the samples, marks a mistake, and makes a verdict", async () => {
    await openTask(page, task);
    await press("Format");
    await expect.poll(() => editor("format").innerText()).toContain("A[N]");
    await paste("format", FORMAT.replace("<= A", "<= B"));
    await shown(".check .problem:not(:empty)").toContain("line 5");
    await counted(".cm-lintRange-error").toBe(1);
    await paste("format", FORMAT);
    await counted(".cm-lintRange-error").toBe(0);
    await startCheck(page);
    expect(await resultOf(page)).toMatchObject({ verdict: "WA", input: "1\n-1\n" });
  });

  test("after an edit the last counterexample comes first, also past a reload", async () => {
    const rare = (value) => ["js", `${js.right[1]}if (best === ${value}) console.log(0);`];
    const { input } = await checked(page, { ...task, program: rare(-3), format: FORMAT });
    await paste("program", js.mine[1]);
    await shown(".outdated").toContain("before your last change");
    await page.reload();
    await startCheck(page);
    expect((await resultOf(page)).text).toContain("still fails");
    expect(input).toBe("1\n-3\n");
  });

  test("a generator makes the cases", async () => {
    const generator = ["js", "console.log(`2\\n-5 ${5 - (process.argv[2] % 9)}`);"];
    const result = await checked(page, { program: js.mine, reference: js.right, generator });
    expect(result).toMatchObject({ verdict: "WA", actual: "0\n" });
  });

  test("a built-in game needs the program alone, and draws its explanation", async () => {
    const program = ["py", readFileSync("../examples/check/coin.py", "utf8")];
    const result = await checked(page, { problem: "coin", program });
    expect(result.verdict).toBe("WA");
    await shown(".result .answer").toBe(`Answer ${result.expected.trim()}`);
    await counted(".result .picture img").toBe(1);
  });

  test("a search shows its progress and can be cancelled", async () => {
    await openTask(page, { ...task, program: ["js", "for (;;);"], limits: { seconds: "60" } });
    await startCheck(page);
    await shown(".progress").toContain("Trying the programs");
    await press("Cancel");
    await shown(".result").toBe("Cancelled.");
    expect(await checked(page, task)).toMatchObject({ verdict: "DIFFERS" });
  });

  test("a right program passes, which is no proof", async () => {
    const result = await checked(page, { ...task, program: py.right, limits: { budget: "2" } });
    expect(result.verdict).toBe("PASS");
    expect(result.text).toContain("may still be wrong");
  });

  test("Java gets its command and its files", async () => {
    await checked(page, { ...task, program: ["java", "class Main {}"], format: FORMAT });
    await shown(".serve").toBe("myosu serve");
    await shown(".command").toBe(
      "myosu check --ref accepted.js --samples samples --format format.txt --run-time 5 --run-memory 1040 mine.java",
    );
    const link = await page.getByRole("link", { name: "Get Myosu" }).evaluate(({ href }) => href);
    if (link.startsWith(address)) expect(await (await fetch(link)).text()).toContain("myosu serve");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press("Download the files"),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    expect(Object.keys(files)).toHaveLength(7);
    expect(strFromU8(files["mine.java"])).toBe("class Main {}");
    expect(strFromU8(files["samples/2.out"])).toBe("5\n");
  });

  test("what is missing is named", async () => {
    await startCheck(page);
    await shown(".result").toBe("Paste your program first.");
    const slow = await checked(page, { ...task, limits: { seconds: "0" } });
    expect(slow.text).toContain("from 0.1 to 60");
    const wrong = await checked(page, { ...task, reference: ["js", "console.log(1)"] });
    expect(wrong.verdict).toBeUndefined();
    expect(wrong.text).toContain("accepted.js");
  });

  test("a download that fails blames no program, and can be tried again", async () => {
    await context.route("**/downloads/python*", (route) => route.abort());
    const failed = await checked(page, { ...task, program: py.mine });
    expect(failed.text).toContain("not an error in them");
    await context.unrouteAll();
    await startCheck(page);
    expect(await resultOf(page, { early: true })).toMatchObject({ verdict: "DIFFERS" });
  });

  test("a link holds the programs, runs nothing, and keeps the work before it", async () => {
    await openTask(page, task);
    await press("Share");
    const link = await page.getByLabel("Link").inputValue();
    // Typed, since a paste starts the download of the runtime.
    await editor("program").fill("mine");
    const names = downloads();
    await page.goto(link);
    await expect.poll(() => editor("program").innerText()).toContain("let best = 0;");
    await counted(".result").toBe(0);
    expect([...names]).toEqual([]);
    await page.goBack();
    await expect.poll(() => editor("program").innerText()).toBe("mine");
    await page.goto(address + linkTo(task).slice(0, -9));
    await shown("header .problem").toContain("damaged");
  });

  test.each([
    ["a link", () => page.goto(address + stored("v2/check-link.txt").trim())],
    [
      "a file",
      () => page.locator("input[type=file]").last().setInputFiles("../tests/stored/v2/check.json"),
    ],
    [
      "saved work",
      async () => {
        await page.evaluate(
          (entries) => {
            sessionStorage.clear();
            indexedDB.deleteDatabase("myosu");
            for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
          },
          Object.entries(JSON.parse(stored("v1/page-check.json"))),
        );
        await page.reload();
      },
    ],
  ])("%s from the first release opens whole", async (_, open) => {
    await open();
    await expect.poll(() => editor("program").innerText()).toContain("내 코드");
    expect(await page.getByLabel("Memory (MB)").inputValue()).toBe("128");
    expect(await page.getByLabel("Ignore case").isChecked()).toBe(true);
    await startCheck(page);
    expect(await resultOf(page, { early: true })).toMatchObject({ verdict: "WA", input: "-1\n" });
  });

  test.each([
    ["a link", () => page.goto(address + stored("v3/check-link.txt").trim())],
    [
      "a file",
      () => page.locator("input[type=file]").last().setInputFiles("../tests/stored/v3/check.json"),
    ],
    ["saved work", () => storeRecords(JSON.parse(stored("v2/page-work.json")))],
  ])("%s with a page and a mended bound opens whole", async (_, open) => {
    await open();
    await shown(".mended").toMatch(/1 ≤ n ≤ 50/);
    expect(await page.getByLabel("Judge").inputValue()).toBe("atcoder");
    expect(await page.getByLabel("Your program: language").inputValue()).toBe("kotlin");
  });

  test("a PASS from the samples alone shows what was assumed", async () => {
    const reference = [
      "js",
      `const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).slice(1);
      console.log(a.length)`,
    ];
    const samples = [["8\n1 3 4 7 9 12 15 20\n", "8\n"]];
    await checked(page, { program: reference, reference, samples, limits: { budget: "2" } });
    await counted(".PASS.weak").toBe(1);
    await shown(".basis").toMatch(/Assumptions about the input[^]*A\[N\]/);
  });

  test("a script that prints without end shows what it printed, and the time that passes", async () => {
    const program = [
      "js",
      "console.log('first'); for (let i = 0; ; i++) if (i % 1e7 === 0) console.log(i);",
    ];
    await openTask(page, { program, samples: [["1", "1"]], limits: { seconds: "0.3" } });
    await startCheck(page);
    await shown(".progress time").toMatch(/^[1-9]\d* s$/);
    expect((await resultOf(page, { early: true })).actual).toMatch(/^first\n0\n/);
  });

  test.each([
    ["javascript", "const n = input()\nprint(n)", "javascript"],
    ["python", "const [a] = require('fs').readFileSync(0)\nconsole.log(a)", "javascript"],
    ["javascript", "# a function of n\nn = int(input())\nprint(n)", "python"],
    ["cpp", "#include <stdio.h>\nint main() { return 0; }", "cpp"],
    ["python", "#include <stdio.h>\nint main() { return 0; }", "c"],
    ["c", "#include <vector>\nint main() {}", "cpp"],
    ["python", "class Solution {\n  public int f(int a) { return a; }\n}", "java"],
    ["cpp", "class Solution {\n  int y;\n  public int[] f(int[] a) { return a; }\n}", "java"],
    ["java", "using System;\nclass Solution {\n  public int f(int[] a) { return 0; }\n}", "csharp"],
    ["python", "import java.io.*\nfun main() {\n  val n = readln().toInt()\n}", "kotlin"],
    ["python", "use std::io;\nfn main() { let mut s = String::new(); }", "rust"],
  ])("with %s chosen, pasting %j gives %s", async (chosen, source, wanted) => {
    await page.getByLabel("Your program: language").selectOption(chosen);
    await paste("program", source);
    expect(await page.getByLabel("Your program: language").inputValue()).toBe(wanted);
  });

  test("Tab leaves an editor, and reaches the button", async () => {
    await openTask(page, task);
    await editor("program").click();
    const focused = () =>
      button("Find a counterexample").evaluate((node) => node.matches(":focus"));
    for (let presses = 0; presses < 40 && !(await focused()); presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await resultOf(page)).toMatchObject({ verdict: "DIFFERS" });
  });
});

describe("on a phone", () => {
  withPage({ screen: "Check", viewport: PHONE });

  test("the result is in Korean, in sight, and no wider than the screen", async () => {
    await press("한국어");
    await press("JavaScript");
    const { text } = await resultOf(page);
    expect(text).toContain("정답 코드의 출력");
    expect(text).not.toMatch(/\b(the|input|cases)\b/);
    const { y } = await page.locator(".headline").boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(PHONE.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});
