// A failing input with both outputs. Whatever a program wrote is shown as text.
import type { JSX } from "preact";
import { language, text } from "../strings/index.js";
import { Button, CopyButton } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { Pictures } from "./pictures.js";
import type { Fault, Marked } from "./report.js";
import { TimePlot } from "./time-plot.js";

const MOST_INPUT_LETTERS = 3000;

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

export function Counterexample(props: { fault: Fault; hasReference: boolean }): JSX.Element {
  const { fault, hasReference } = props;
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
      <Pictures pictures={fault.pictures} />
      <div class="pair">
        {(fault.expected || hasReference) && (
          <Output
            kind="expected"
            label={fault.guessed ? text.referenceOutput : text.expected}
            output={fault.expected}
          />
        )}
        <Output kind="actual" label={text.yourOutput} output={fault.actual} />
      </div>
      {fault.remarks.length > 0 && (
        <p class="status">{fault.remarks.map((remark) => remark[language]).join("\n")}</p>
      )}
      {fault.cause && <p class="caution cause">{fault.cause[language]}</p>}
      <TimePlot fault={fault} />
      {fault.stderr && <pre tabIndex={0}>{fault.stderr}</pre>}
    </>
  );
}
