// What a check is doing, and what it has found.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { Explain } from "../games/explain.js";
import type { CheckTask } from "../state/model.js";
import { language, text } from "../strings/index.js";
import { Button, Problem } from "../ui/controls.js";
import { troubleOf } from "./asking.js";
import { Conditions, Unread } from "./conditions.js";
import { Counterexample } from "./counterexample.js";
import { LANGUAGES } from "./languages.js";
import { Locally } from "./locally.js";
import { writeFormat } from "./reading.js";
import type { Activity, Report } from "./report.js";
import { foreignLanguageOf, lackOf } from "./request.js";
import { cancel, fixUndoer, type Round } from "./run.js";
import { Suspects } from "./suspects.js";
import { currentTask } from "./work.js";

function Progress({ activity, started }: { activity: Activity; started: number }): JSX.Element {
  const { phase, done, cases, bytes } = activity;
  const [, tick] = useState({});
  useLayoutEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const measured = phase === "downloading" || phase === "searching";
  const detail = bytes
    ? text.downloadSize((bytes / 1e6).toFixed(1))
    : cases && text.casesRun(cases);
  return (
    <div class="progress" data-phase={phase}>
      {measured ? <progress key="measured" value={done} /> : <progress key="endless" />}
      <span>
        <span role="status">{text.phases[phase]}…</span> {detail || ""}
      </span>
      <time>{text.seconds(Math.floor((performance.now() - started) / 1000))}</time>
      <Button onPress={cancel}>{text.cancel}</Button>
    </div>
  );
}

/** What the cases kept to: all that a PASS or a guessed counterexample rests on. */
function Basis({ report: { basis, fault } }: { report: Report }): JSX.Element | null {
  if (!basis || !(fault || basis.conditions || basis.format || basis.unread.length)) return null;
  return (
    <div class="view basis">
      <h3>{fault ? text.inputKeeps : basis.guessed ? text.assumed : text.casesKept}</h3>
      {basis.conditions && <Conditions conditions={basis.conditions} />}
      {basis.format && <pre tabIndex={0}>{basis.format}</pre>}
      {basis.reached && <p>{basis.reached[language]}</p>}
      <Unread sentences={basis.unread} />
      {fault?.doubt && <p class="caution">{fault.doubt[language]}</p>}
      {(fault || basis.guessed) && (
        <div class="row">
          <Button onPress={writeFormat}>{text.writeLimits}</Button>
        </div>
      )}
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
  const { verdict, fault, warnings } = report;
  // Of several calls, the last is the one that fails.
  const input =
    task.problem === "coin" || task.problem === "sets"
      ? fault?.input
      : fault?.input.trim().split("\n").at(-1);
  const weak = report.basis?.guessed || warnings.some((warning) => warning.weak);
  return (
    <>
      <p class="headline" role="status">
        <strong class={weak ? `${verdict} weak` : verdict}>{verdict}</strong>{" "}
        {report.headline[language]}
      </p>
      {report.searched && <p class="help">{report.searched[language]}</p>}
      {report.compileError && <pre tabIndex={0}>{report.compileError}</pre>}
      {fault && <Counterexample fault={fault} hasReference={!!task.reference.text.trim()} />}
      <Suspects report={report} task={task} />
      {warnings.map((warning) => (
        <>
          <p class="caution">{warning.message[language]}</p>
          {warning.input.trim() && <pre tabIndex={0}>{warning.input}</pre>}
        </>
      ))}
      <Basis report={report} />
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
  const foreign = ending === "foreign" ? foreignLanguageOf(task) : undefined;
  const undoFix = fixUndoer();
  const problem =
    ending === "lacking"
      ? lackOf(task)
      : ending === "broken"
        ? troubleOf(round.why)
        : stopped?.error[language];
  return (
    <section class="card wide result">
      {undoFix && (
        <div class="row middle applied">
          {text.fixApplied}
          <Button onPress={undoFix}>{text.undoFix}</Button>
        </div>
      )}
      {activity && <Progress activity={activity} started={round.started} />}
      {task !== currentTask() && (report || problem) && (
        <p class="status outdated">{text.outdated}</p>
      )}
      {ending === "cancelled" && !report && (
        <p class="status" role="status">
          {text.cancelled}
        </p>
      )}
      {foreign && (
        <p class="status" role="status">
          {text.notInBrowser(LANGUAGES[foreign].title)}
        </p>
      )}
      <Problem message={problem} />
      {(foreign || stopped?.browsers) && <Locally task={task} />}
      {report && <Findings report={report} task={task} />}
    </section>
  );
}
