// The suspect lines, and the edit that mends one.
import type { JSX } from "preact";
import type { CheckTask } from "../state/model.js";
import { language, text } from "../strings/index.js";
import { goToLine } from "../ui/code-editor.js";
import { Button } from "../ui/controls.js";
import { lineNow, withFix } from "./lines.js";
import type { Report } from "./report.js";
import { applyFix } from "./run.js";
import { currentTask } from "./work.js";

interface Props {
  report: Report;
  /** As it was checked. */
  task: CheckTask;
}

/** Where each suspect is in the program as it now stands. */
export function suspectLines({ report, task }: Props): (number | undefined)[] {
  const now = currentTask().program.text;
  return report.suspects.map(({ line }) => lineNow(line, task.program.text, now));
}

function Fix({ report: { fix }, task }: Props): JSX.Element {
  const { program } = currentTask();
  const fixed = program.text === task.program.text ? withFix(program.text, fix) : undefined;
  return (
    <div class="view fix">
      <h3>{text.fixFound}</h3>
      <pre tabIndex={0}>
        {fix.map(({ line, before, after }) => (
          <>
            <del>{`${line}: ${before.trimEnd()}\n`}</del>
            {after && <ins>{`${line}: ${after.trimEnd()}\n`}</ins>}
          </>
        ))}
      </pre>
      <div class="row middle">
        <Button usable={fixed !== undefined} onPress={() => fixed && applyFix(fixed)}>
          {text.applyFix}
        </Button>
        <span class="help">{text.fixIsNoProof}</span>
      </div>
    </div>
  );
}

export function Suspects(props: Props): JSX.Element {
  const { suspects, fault, fix } = props.report;
  const lines = suspectLines(props);
  return (
    <>
      {suspects.length > 0 && <h3>{fault?.guessed ? text.suspectsIfLegal : text.suspects}</h3>}
      {suspects.map(({ line, text: source, why }, index) => (
        <div class="suspects">
          <Button
            usable={lines[index] !== undefined}
            onPress={() => goToLine("program", lines[index] ?? line)}
          >
            <code>{`${lines[index] ?? line}: ${source.trim().slice(0, 120)}`}</code>
          </Button>
          <p class="help">{why[language]}</p>
        </div>
      ))}
      {fix.length > 0 && <Fix {...props} />}
    </>
  );
}
