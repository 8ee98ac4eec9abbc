// What a search has to show: its progress, its pause or its error, and its answer.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, Games } from "../../src/index.js";
import { text } from "../strings/index.js";
import { Button, CopyButton, Problem } from "../ui/controls.js";
import type { Task } from "../ui/task.js";

const MOST_IN_A_LINE = 12;

export function Waiting({ task }: { task: Task<unknown> }): JSX.Element {
  if (!task.progress && !task.paused) return <Problem message={task.error} />;
  const { seconds = 0, nodes = 0, winner, min_length = 0, max_length = 0 } = task.progress ?? {};
  const proved = winner ? ` · ${text.proved(winner, min_length, max_length)}` : "";
  return (
    <div class="progress">
      {task.running && <progress />}
      <span>{task.paused ? text.paused : text.working(seconds, nodes) + proved}</span>
      <Button onPress={task.paused ? task.resume : task.pause}>
        {task.paused ? text.resume : text.cancel}
      </Button>
    </div>
  );
}

export function Answer({ answer }: { answer: Games[Game]["answer"] }): JSX.Element {
  const lines = useMemo(
    () => (Array.isArray(answer) ? answer.map((yes) => (yes ? "YES" : "NO")) : [String(answer)]),
    [answer],
  );
  const output = lines.map((line) => `${line}\n`).join("");
  const long = lines.length > MOST_IN_A_LINE;
  const yes = lines.filter((line) => line === "YES").length;
  return (
    <>
      <div class="row spread">
        <p class="answer">
          {text.answer}{" "}
          <strong>{long ? text.answers(yes, lines.length - yes) : lines.join(" ")}</strong>
        </p>
        <CopyButton label={text.copyOutput} content={output} />
      </div>
      {long && (
        <textarea class="output" readOnly rows={3} aria-label={text.output} value={output} />
      )}
    </>
  );
}
