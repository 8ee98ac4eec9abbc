// What a check is doing, and what it has found. Whatever a program wrote is shown as text.
import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { Explain } from "../games/explain.js";
import type { CheckTask } from "../state/model.js";
import { language, text } from "../strings/index.js";
import { goToLine } from "../ui/code-editor.js";
import { Button, CopyButton, Problem } from "../ui/controls.js";
import { download } from "../ui/files.js";
import type { Activity, Fault, Marked, Report } from "./report.js";
import { commandFor, filesOf, lackOf, requestFor } from "./request.js";
import { cancel, type Round } from "./run.js";
import { changeTask, currentTask } from "./work.js";

const MOST_INPUT_LETTERS = 3000;

function Progress({
  activity: { phase, done, cases, bytes },
}: {
  activity: Activity;
}): JSX.Element {
  const measured = phase === "downloading" || phase === "searching";
  const detail = bytes
    ? text.downloadSize((bytes / 1e6).toFixed(1))
    : cases && text.casesRun(cases);
  return (
    <div class="progress">
      {measured ? <progress key="measured" value={done} /> : <progress key="endless" />}
      <span>
        <span role="status">{text.phases[phase]}…</span> {detail || ""}
      </span>
      <Button onPress={cancel}>{text.cancel}</Button>
    </div>
  );
}

function Locally({ task }: { task: CheckTask }): JSX.Element {
  const request = requestFor(task);
  const command = commandFor(request);
  const zip = (): BlobPart =>
    zipSync(
      Object.fromEntries(filesOf(request).map((file) => [file.name, strToU8(file.text)])),
    ).slice();
  return (
    <>
      <p>{text.runLocally}</p>
      <pre class="command" tabIndex={0}>
        {command}
      </pre>
      <div class="row">
        <Button onPress={() => download("myosu-check.zip", zip())}>{text.downloadFiles}</Button>
        <CopyButton label={text.copyCommand} content={command} />
      </div>
    </>
  );
}

function Output({
  label,
  output,
  kind,
}: {
  label: string;
  output?: Marked;
  kind: string;
}): JSX.Element {
  const blank = output?.marked === null && !output.after.trim();
  return (
    <div>
      <h3>{label}</h3>
      <pre class={kind} tabIndex={0}>
        {!output ? text.notAnswered : blank ? text.nothing : output.before}
        {typeof output?.marked === "string" && <mark>{output.marked || text.nothing}</mark>}
        {output?.after}
      </pre>
    </div>
  );
}

function Counterexample({ fault }: { fault: Fault }): JSX.Element {
  const long = fault.input.length > MOST_INPUT_LETTERS;
  return (
    <>
      <div class="row spread">
        <h3>{fault.heading[language]}</h3>
        <div class="row">
          {long && (
            <Button onPress={() => download("counterexample.in", fault.input)}>
              {text.saveInput}
            </Button>
          )}
          <CopyButton label={text.copyInput} content={fault.input} />
        </div>
      </div>
      <pre class="input" tabIndex={0}>
        {long ? `${fault.input.slice(0, MOST_INPUT_LETTERS)}…` : fault.input}
      </pre>
      <div class="pair">
        <Output
          kind="expected"
          label={fault.guessed ? text.referenceOutput : text.expected}
          output={fault.expected}
        />
        <Output kind="actual" label={text.yourOutput} output={fault.actual} />
      </div>
      {fault.cause && <p class="caution cause">{fault.cause[language]}</p>}
      {fault.remarks.length > 0 && (
        <p class="status">{fault.remarks.map((remark) => remark[language]).join("\n")}</p>
      )}
      {fault.stderr && <pre tabIndex={0}>{fault.stderr}</pre>}
      {fault.doubt && <p class="caution">{fault.doubt[language]}</p>}
    </>
  );
}

function Assumptions({ fault }: { fault: Fault }): JSX.Element {
  function writeLimits(): void {
    changeTask({ cases: "format" });
    goToLine("format", 1);
  }
  return (
    <div class="view">
      {fault.assumed && (
        <details>
          <summary>{text.assumed}</summary>
          <pre tabIndex={0}>{fault.assumed}</pre>
        </details>
      )}
      <div class="row">
        <Button onPress={writeLimits}>{text.writeLimits}</Button>
      </div>
    </div>
  );
}

function Story({ game, input }: { game: Game; input: string }): JSX.Element {
  const [step, setStep] = useState(0);
  return (
    <>
      <h3>{text.whyRight}</h3>
      <Explain game={game} input={input} step={step} onStep={setStep} />
    </>
  );
}

function Findings({ report, task }: { report: Report; task: CheckTask }): JSX.Element {
  const { verdict, fault, suspects } = report;
  // Of several calls, the last is the one that fails.
  const input =
    task.problem === "coin" || task.problem === "sets"
      ? fault?.input
      : fault?.input.trim().split("\n").at(-1);
  return (
    <>
      <p class="headline" role="status">
        <strong class={verdict}>{verdict}</strong> {report.headline[language]}
      </p>
      {report.searched && <p class="help">{report.searched[language]}</p>}
      {report.compileError && <pre tabIndex={0}>{report.compileError}</pre>}
      {fault && <Counterexample fault={fault} />}
      {suspects.length > 0 && (
        <>
          <h3>{fault?.guessed ? text.suspectsIfLegal : text.suspects}</h3>
          {suspects.map(({ line, text: source, why }) => (
            <div class="suspects">
              <Button onPress={() => goToLine("program", line)}>
                <code>{`${line}: ${source.trim().slice(0, 120)}`}</code>
              </Button>
              <p class="help">{why[language]}</p>
            </div>
          ))}
        </>
      )}
      {fault?.guessed && <Assumptions fault={fault} />}
      {report.warnings.map((warning) => (
        <>
          <p class="caution">{warning.message[language]}</p>
          {warning.input.trim() && <pre tabIndex={0}>{warning.input}</pre>}
        </>
      ))}
      {report.notes.map((note) => (
        <p class="help">{note[language]}</p>
      ))}
      {verdict === "UNSURE" && <Locally task={task} />}
      {input && task.problem !== "own" && <Story key={input} game={task.problem} input={input} />}
    </>
  );
}

export function Result({ round }: { round: Round }): JSX.Element {
  const { task, activity, report, stopped, ending } = round;
  const problem =
    ending === "lacking"
      ? lackOf(task)
      : ending === "broken"
        ? `${text.engineBroke}\n${round.why}`
        : stopped?.error[language];
  return (
    <section class="card wide result">
      {activity && <Progress activity={activity} />}
      {task !== currentTask() && (report || problem) && (
        <p class="status outdated">{text.outdated}</p>
      )}
      {ending === "cancelled" && !report && (
        <p class="status" role="status">
          {text.cancelled}
        </p>
      )}
      {ending === "java" && (
        <p class="status" role="status">
          {text.javaElsewhere}
        </p>
      )}
      <Problem message={problem} />
      {(ending === "java" || stopped?.browsers) && <Locally task={task} />}
      {report && <Findings report={report} task={task} />}
    </section>
  );
}
