// Takes the problems that Competitive Companion has sent to `myosu serve`. They only fill the box.
import { emptyTask } from "../state/model.js";
import { post } from "./server-engine.js";
import { openTask } from "./work.js";

const POLL_MILLISECONDS = 1000;
const SHOWN = [
  "name",
  "url",
  "timeLimit",
  "memoryLimit",
  "interactive",
  "input",
  "output",
  "tests",
];

async function takeProblems(): Promise<void> {
  if (document.hidden) return;
  // A check says so if the server is gone.
  const response = await post("problems").catch(() => undefined);
  for (const json of ((await response?.json()) ?? []) as string[]) {
    const problem = JSON.parse(json) as Record<string, unknown>;
    const lines = SHOWN.filter((key) => key in problem).map(
      (key) => `  "${key}": ${JSON.stringify(problem[key])}`,
    );
    openTask({ ...emptyTask, page: `{\n${lines.join(",\n")}\n}\n` });
  }
}

export function receiveProblems(): void {
  setInterval(() => void takeProblems(), POLL_MILLISECONDS);
  document.addEventListener("visibilitychange", () => void takeProblems());
}
