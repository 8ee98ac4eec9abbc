// Where new cases come from, and the limits that they are judged by.
import type { JSX } from "preact";
import type { CheckTask } from "../state/model.js";
import { language, text } from "../strings/index.js";
import { CodeEditor } from "../ui/code-editor.js";
import { Button, Checkbox, Choices, Field, NumberBox, Problem } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { useTask } from "../ui/task.js";
import { whenTyped } from "./asking.js";
import { Program } from "./program.js";
import { problemOf } from "./request.js";
import { changeTask, currentTask } from "./work.js";

function Format(): JSX.Element {
  const task = currentTask();
  const problem = problemOf(task);
  const hasSamples = !!problem.page || problem.samples.length > 0;
  const sources = [task.page, task.html, task.mended, task.samples];
  const drafting = useTask(
    task.format === undefined && hasSamples && ((job) => whenTyped(job, "draft", problem)),
    sources,
  );
  const linting = useTask(problem.format && ((job) => whenTyped(job, "lint", problem)), [
    task.format,
    ...sources,
  ]);
  const drafted = hasSamples ? drafting.last : undefined;
  const draft = drafted && "draft" in drafted ? drafted.draft[language] : "";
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
        text={task.format ?? draft}
        placeholder={"N\nA[N]\nwhere\n1 <= N <= 100000\n1 <= A <= 10^9"}
        mistake={error && line ? { line, message: error[language] } : undefined}
        onEdit={(typed) => changeTask({ format: typed })}
      />
      <Problem message={error?.[language] ?? drafting.error ?? linting.error} />
      {task.format === undefined ? (
        <div class="row middle">
          <p class="help">{text.draftUnchanged}</p>
          {draft && (
            <Button onPress={() => changeTask({ format: draft })}>{text.confirmDraft}</Button>
          )}
        </div>
      ) : (
        <div class="row">
          <Button onPress={() => changeTask({ format: undefined })}>{text.draftAgain}</Button>
        </div>
      )}
    </div>
  );
}

export function Limits(): JSX.Element {
  const { problem, limits, ...task } = currentTask();
  const names =
    problem === "own" ? (Object.keys(limits) as (keyof typeof limits)[]) : (["budget"] as const);
  return (
    <>
      <h2>{text.limits}</h2>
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
        {problem === "own" &&
          (["ignoreCase", "anyOrder"] as const).map((name) => (
            <Checkbox
              label={text[name]}
              checked={!!task[name]}
              onToggle={(checked) => changeTask({ [name]: checked })}
            />
          ))}
      </div>
      {problem === "own" && <p class="help">{text.limitsHelp}</p>}
    </>
  );
}

export function Cases(): JSX.Element {
  const { cases } = currentTask();
  return (
    <section class="view">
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
