// Where new cases come from, and the limits that they are judged by.
import type { JSX } from "preact";
import type { CheckTask } from "../state/model.js";
import { language, text } from "../strings/index.js";
import { CodeEditor } from "../ui/code-editor.js";
import { Button, Checkbox, Choices, Field, NumberBox, Problem } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { useTask, type Job } from "../ui/task.js";
import { formatter } from "./engine.js";
import { Program } from "./program.js";
import type { Replies, Request, Stopped } from "./report.js";
import { requestFor, samplesOf } from "./request.js";
import { changeTask, currentTask } from "./work.js";

const TYPING_MILLISECONDS = 250;

async function whenTyped<Command extends "draft" | "lint">(
  { signal }: Job,
  command: Command,
  request: Request,
): Promise<Replies[Command] | Stopped> {
  await new Promise((done) => setTimeout(done, TYPING_MILLISECONDS));
  signal?.throwIfAborted();
  return formatter.ask(command, request, {});
}

function Format(): JSX.Element {
  const task = currentTask();
  const samples = samplesOf(task);
  const drafting = useTask(
    task.format === undefined &&
      samples.length > 0 &&
      ((job) => whenTyped(job, "draft", { samples, remembered: [] })),
    [task.samples],
  );
  const { format } = requestFor(task);
  const linting = useTask(
    format && ((job) => whenTyped(job, "lint", { format, samples, remembered: [] })),
    [task.format, task.samples],
  );
  const drafted = samples.length > 0 ? drafting.last : undefined;
  const reply = task.format === undefined ? drafted : linting.value;
  const error = reply && "error" in reply ? reply.error : undefined;
  const line = Number(/^format\.txt, line (\d+)/.exec(error?.en ?? "")?.[1]);
  const open = async ([file]: File[]): Promise<void> =>
    changeTask({ format: (file && (await textOf(file))) ?? task.format });
  return (
    <div class="view" {...dropTarget(open)}>
      <CodeEditor
        name="format"
        label={text.format}
        text={task.format ?? (drafted && "draft" in drafted ? drafted.draft[language] : "")}
        placeholder={"N\nA[N]\nwhere\n1 <= N <= 100000\n1 <= A <= 10^9"}
        mistake={error && line ? { line, message: error[language] } : undefined}
        onEdit={(typed) => changeTask({ format: typed })}
      />
      <Problem
        message={error?.[language] ?? ((drafting.error ?? linting.error) && text.engineBroke)}
      />
      {task.format === undefined ? (
        <p class="help">{text.draftUnchanged}</p>
      ) : (
        <div class="row">
          <Button onPress={() => changeTask({ format: undefined })}>{text.draftAgain}</Button>
        </div>
      )}
    </div>
  );
}

export function Limits(): JSX.Element {
  const { problem, limits, ignoreCase } = currentTask();
  const names =
    problem === "own" ? (Object.keys(limits) as (keyof typeof limits)[]) : (["budget"] as const);
  return (
    <details>
      <summary>{text.limits}</summary>
      <div class="row">
        {names.map((name) => (
          <Field label={text.limitNames[name]}>
            <NumberBox
              label={text.limitNames[name]}
              value={limits[name]}
              onType={(typed) => changeTask({ limits: { ...currentTask().limits, [name]: typed } })}
            />
          </Field>
        ))}
        {problem === "own" && (
          <Checkbox
            label={text.ignoreCase}
            checked={ignoreCase}
            onToggle={(checked) => changeTask({ ignoreCase: checked })}
          />
        )}
      </div>
      {problem === "own" && <p class="help">{text.limitsHelp}</p>}
    </details>
  );
}

export function Cases(): JSX.Element {
  const { cases } = currentTask();
  return (
    <section class="card">
      <h2>{text.newCases}</h2>
      <Choices<CheckTask["cases"]>
        class="segments"
        options={(["guessed", "format", "generator"] as const).map((one) => [
          one,
          text.caseSources[one],
        ])}
        value={cases}
        onChoose={(chosen) => changeTask({ cases: chosen })}
      />
      <p class="help">{text.caseHelp[cases]}</p>
      {cases === "format" && <Format />}
      {cases === "generator" && <Program name="generator" label={text.generatorProgram} />}
      <Limits />
    </section>
  );
}
