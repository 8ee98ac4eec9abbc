// From a pasted page to a result, on the static site and through `myosu serve`.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { address, button, context, counted, page, PHONE, press, shown } from "./browser.js";
import { surprises, withPage } from "./browser.js";
import { checked, openTask, pasteInto, resultOf, startCheck } from "./check-task.js";
import { myosuServe } from "./launch.js";

const example = (name) => readFileSync(`../examples/check/${name}`, "utf8");
const pageBox = () => page.locator(".page textarea");
const editor = (name) => page.locator(`[data-editor="${name}"] .cm-content`);
const summing = (
  step,
) => `const [n, ...all] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let best = all[0], run = all[0];
for (const x of all.slice(1)) {
  run = Math.max(run + x, x);
  ${step}
}
console.log(best);
`;
const RIGHT = summing("if (run > best) best = run;");
const WRONG = summing("if (run > best + 1) best = run;");

const ROADS = `<h2>Input</h2><p>The first line has N and M (3 ≤ N ≤ 2<sup>4</sup>, 2 ≤ M ≤ 20). Each of the next M lines
has a road u, v (1 ≤ u, v ≤ N). The mayor is &lt;b&gt;fond&lt;/b&gt; of an even road.</p><h2>Output</h2><p>Print M.</p>
<h2>Sample Input 1</h2><pre>4 3\n1 2\n3 2\n4 3</pre><h2>Sample Output 1</h2><pre>3</pre>
<h2>Sample Input 2</h2><pre>3 2\n2 1\n2 3</pre><h2>Sample Output 2</h2><pre>2</pre><img src="x" onerror="alert(1)">`;

async function tabTo(control) {
  const focused = () => control.evaluate((node) => node.matches(":focus"));
  for (let presses = 0; presses < 90 && !(await focused()); presses++)
    await page.keyboard.press("Tab");
  expect(await focused()).toBe(true);
}

describe.each([
  ["on the static site", false],
  ["through myosu serve", true],
])("%s", (_, served) => {
  withPage({ screen: "Check", served });

  test("the keyboard alone pastes, mends, checks, applies the fix and undoes it", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const paste = async (control, text) => {
      await tabTo(control);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("Control+V");
    };
    const enter = async (control) => (await tabTo(control), page.keyboard.press("Enter"));
    await paste(pageBox(), example("page.txt"));
    await shown(".reading").toMatch(/Codeforces[^]*256[^]*Samples: 3[^]*100 in absolute value/);
    await enter(button("Change 10^5 in 1 ≤ n ≤ 10^5"));
    await page.keyboard.type("many\n");
    await shown(".conditions small").toBe("Type a number.");
    await page.keyboard.press("Control+A");
    await page.keyboard.type("1,000\n");
    await enter(page.locator(".more summary"));
    await tabTo(page.getByLabel("Search time (s)"));
    await page.keyboard.type("5");
    await paste(editor("program"), WRONG);
    await paste(editor("reference"), RIGHT);
    await page.keyboard.press("Control+Enter");
    expect(await resultOf(page)).toMatchObject({ verdict: "DIFFERS", input: "2\n0 1\n" });
    await shown(".basis").toMatch(/1 ≤ n ≤ 1000\s+Changed by you/);
    await button("Apply it and check again").waitFor({ timeout: 0 });
    await enter(button("Apply it and check again"));
    await shown(".headline").toContain("PASS");
    await shown(".basis").toMatch(/The cases met:[^]*1 ≤ n ≤ 1000/);
    expect(await editor("program").innerText()).not.toContain("run > best + 1");
    await enter(button("Undo the edit"));
    expect(await editor("program").innerText()).toContain("run > best + 1");
  });

  test("HTML keeps its exponent and stays text, and a graph is drawn", async () => {
    await pasteInto(pageBox(), "Input\nN ≤ 24", ROADS);
    await shown(".conditions").toMatch(/3 ≤ N ≤ 16/);
    await shown(".unread").toContain("<b>fond</b>");
    await expect.poll(() => pageBox().inputValue()).toContain("2^");
    await pasteInto(editor("program"), "console.log('<b>0</b>')");
    await startCheck(page);
    expect(await resultOf(page, { early: true })).toMatchObject({ verdict: "WA" });
    await counted(".graph circle").toBeGreaterThan(2);
    await counted("main :is(b, img[src])").toBe(0);
    await pasteInto(pageBox(), example("page.txt"));
    await shown(".reading").toContain("Codeforces");
    await page.getByLabel("Earlier work").selectOption({ index: 1 });
    await shown(".conditions").toMatch(/3 ≤ N ≤ 16/);
  });

  test("a suspect follows its line when lines are added above it", async () => {
    const task = { page: example("page.txt"), program: ["js", WRONG], reference: ["js", RIGHT] };
    expect((await checked(page, task)).suspects[0]).toBe(5);
    await editor("program").focus();
    await page.keyboard.press("Control+Home");
    await page.keyboard.type("\n\n");
    await page.locator(".suspects button").first().click();
    await page.keyboard.type("@");
    expect(await editor("program").innerText()).toMatch(/@\s*if \(run > best/);
  });

  test("in Korean at 375 px, a slow program gets a plot and its line", async () => {
    await page.setViewportSize(PHONE);
    await press("한국어");
    const slow = summing(
      "let at = 0n;\n  for (const y of all) at += BigInt(y);\n  if (run > best) best = run;",
    );
    const limits = { seconds: "0.2", budget: "6" };
    const { text, suspects } = await checked(page, {
      page: example("page.ko.txt"),
      program: ["js", slow],
      limits,
    });
    await counted(".plot circle").toBeGreaterThan(1);
    await shown(".reading").toContain("백준");
    expect(suspects[0]).toBe(6);
    expect(text).toContain("제한:");
    expect(text).not.toMatch(/\b(the|input|cases)\b|--/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});

describe("myosu serve", () => {
  withPage({ screen: "Check", served: true });

  test("Java runs, nothing is downloaded, and no link gives the token away", async () => {
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    await press("Java");
    expect((await resultOf(page)).suspects[0]).toBe(11);
    expect(asked.filter((url) => url.includes("downloads/"))).toEqual([]);
    await press("Share");
    await shown(".shared").toContain("only on your computer");
    await counted(".link").toBe(0);
    await press("Coin");
    await shown(".answer strong").toBe("9");
  });

  test("a problem from the extension fills the box, shelves the work and runs nothing", async () => {
    await pasteInto(editor("program"), "print('earlier')");
    const problem = {
      name: "A. Twice",
      url: "https://codeforces.com/a",
      timeLimit: 3000,
      tests: [{ input: "1\n", output: "2\n" }],
    };
    const headers = { "Content-Type": "application/json", Origin: "chrome-extension://a" };
    await fetch(new URL("/", address), { method: "POST", headers, body: JSON.stringify(problem) });
    await shown(".reading").toMatch(/Codeforces \(found\)[^]*3[^]*Samples: 1/);
    await counted(".result").toBe(0);
    await shown(".earlier").toContain("print('earlier')");
  });

  test("a second tab must wait, until the first is closed", async () => {
    const first = await context.newPage();
    await first.goto(address);
    await openTask(first, {
      program: ["py", "while True: pass"],
      samples: [["1", "1"]],
      limits: { seconds: "60" },
    });
    await startCheck(first);
    await first.locator(".progress:not([data-phase=starting])").waitFor();
    const task = { program: ["py", "print(1)"], samples: [["1", "1"]] };
    expect((await checked(page, task)).text).toContain("Another tab");
    await first.close();
    expect((await checked(page, task)).verdict).toBe("PASS");
  });

  test("a server that is gone is named, and the next one on its port has the work", async () => {
    const own = await myosuServe();
    await page.goto(own.address);
    await openTask(page, { program: ["py", "print('kept')"], samples: [["1", "1"]] });
    await own.close();
    await startCheck(page);
    await shown(".result").toContain("does not answer");
    const { origin, port } = new URL(own.address);
    const next = await myosuServe(port);
    await page.goto(next.address);
    await expect.poll(() => editor("program").innerText()).toContain("kept");
    await page.goto("about:blank");
    await next.close();
    expect(surprises.splice(0).filter((url) => !url.startsWith(origin))).toEqual([]);
  });
});
