// Each language finds a fault, and none is blamed for what the browser does to it.
import { describe, expect, test } from "vitest";
import { page, withPage } from "./browser.js";
import { AGREE, BEYOND } from "./check-habits.js";
import { CALLS, FORMAT, SAMPLES, SOLUTION, STDIN } from "./check-programs.js";
import { checked } from "./check-task.js";

const timeout = 400_000;

describe("in Chromium", { timeout }, () => {
  withPage({ screen: "Check" });

  test.each([
    ["py", "js"],
    ["js", "py"],
    ["c", "cpp"],
    ["cpp", "c"],
  ])("%s is checked against %s, on stdin and as solution()", async (mine, other) => {
    const { mine: program, line } = STDIN[mine];
    const reference = STDIN[other].right;
    const read = await checked(page, { program, reference, samples: SAMPLES, format: FORMAT });
    expect(read).toMatchObject({ verdict: "WA", input: "1\n-1\n", expected: "-1\n" });
    expect(read.suspects).toContain(line);
    const called = await checked(
      page,
      { program: SOLUTION[mine].mine, reference: SOLUTION[other].right, samples: CALLS },
      { early: true },
    );
    expect(called.verdict).toBe("DIFFERS");
    expect(Number(called.expected)).toBe(Math.max(...JSON.parse(called.input)));
  });

  test.each(Object.entries(AGREE))("%s does what it does at a judge", async (_, rows) => {
    for (const [name, program, ...sample] of rows) {
      const { verdict, text } = await checked(page, { program, samples: [sample] });
      expect.soft(verdict, `${name}: ${text}`).toBe("PASS");
    }
  });

  test("what a browser cannot judge is no verdict, and no PASS", async () => {
    for (const [name, program, input, output, said] of BEYOND) {
      const { verdict, text } = await checked(page, { program, samples: [[input, output]] });
      expect.soft([undefined, "UNSURE"], name).toContain(verdict);
      expect.soft(text, name).toContain(said);
      expect.soft(text, name).toContain("myosu serve");
    }
  });
});

describe("in Firefox", { timeout }, () => {
  withPage({ name: "firefox", screen: "Check" });

  test("Python is checked against JavaScript", async () => {
    const task = { program: STDIN.py.mine, reference: STDIN.js.right, format: FORMAT };
    expect(await checked(page, task)).toMatchObject({ verdict: "WA", input: "1\n-1\n" });
  });
});
