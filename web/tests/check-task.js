// Tasks for the Check screen, and a way to run them. The benchmark uses these too.
import { deflateSync } from "node:zlib";

const LANGUAGES = { py: "python", js: "javascript", c: "c", cpp: "cpp", java: "java" };

/** Programs are [extension, text], and samples [input, output]. */
export function taskOf({ program, reference, generator, samples = [], limits, ...rest }) {
  const code = ([extension, text] = ["py", ""]) => ({ language: LANGUAGES[extension], text });
  return {
    problem: "own",
    program: code(program),
    reference: code(reference),
    generator: code(generator),
    samples: samples.map(([input, output]) => ({ input, output })),
    cases: generator ? "generator" : rest.format ? "format" : "guessed",
    limits: { seconds: "2", memory: "512", tolerance: "", budget: "60", ...limits },
    ignoreCase: false,
    ...rest,
  };
}

export function linkTo(parts) {
  const json = JSON.stringify({ version: 3, check: taskOf(parts) });
  return `#v=3&check=${deflateSync(json).toString("base64url")}`;
}

export async function openTask(page, parts) {
  await page.evaluate((hash) => (globalThis.location.hash = hash), linkTo(parts));
  await page.waitForURL((url) => !url.hash);
}

export const startCheck = (page) => page.locator(".check button.primary").click();

/** As the clipboard would. `html` is what a browser puts there besides the text. */
export async function pasteInto(box, text, html) {
  await box.focus();
  await box.page().keyboard.press("Control+A");
  await box.evaluate(
    (node, kinds) => {
      const { ClipboardEvent, DataTransfer } = globalThis;
      const clipboardData = new DataTransfer();
      for (const [kind, content] of kinds) if (content) clipboardData.setData(kind, content);
      node.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    Object.entries({ "text/plain": text, "text/html": html }),
  );
}

/** Waits for the result with its suspects, or with `early` for its verdict. */
export async function resultOf(page, { early = false } = {}) {
  const settled = early
    ? ":has(.headline, .problem:not(:empty))"
    : ":not(:has(.progress:not([data-phase=fixing])))";
  const result = page.locator(`.result${settled}:not(:has(.outdated))`);
  await result.waitFor({ timeout: 0 });
  return result.evaluate((node) => {
    const at = (selector) => node.querySelector(selector)?.textContent;
    return {
      verdict: at(".headline strong"),
      input: at("pre.input"),
      expected: at("pre.expected"),
      actual: at("pre.actual"),
      suspects: [...node.querySelectorAll(".suspects code")].map((one) => parseInt(one.innerText)),
      text: node.innerText,
    };
  });
}

export async function checked(page, parts, options) {
  await openTask(page, parts);
  await startCheck(page);
  return resultOf(page, options);
}
