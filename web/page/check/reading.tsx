// What was read from the page, with each number open to mending.
import type { JSX } from "preact";
import { language, text } from "../strings/index.js";
import { goToLine } from "../ui/code-editor.js";
import { Button, Field, Problem, Select } from "../ui/controls.js";
import { Bound } from "./bound.js";
import { Conditions, Unread } from "./conditions.js";
import type { PageRead } from "./report.js";
import { requestFor } from "./request.js";
import { changeTask, currentTask } from "./work.js";

/** Opens the format for editing. */
export function writeFormat(): void {
  changeTask({ cases: "format" });
  requestAnimationFrame(() => goToLine("format", 1));
}

function Facts({ read }: { read: PageRead }): JSX.Element {
  const { judge = "", limits } = currentTask();
  const titles = read.judges.map(({ name, title }) => [name, title[language]] as const);
  const found = titles.find(([name]) => name === read.judge)?.[1];
  const limit = (name: "seconds" | "memory" | "tolerance"): JSX.Element => (
    <div class="field">
      <span>{text.limitNames[name]}</span>
      <Bound
        label={text.limitNames[name]}
        value={limits[name] || String(read[name] ?? "")}
        plain
        onMend={(typed) => changeTask({ limits: { ...limits, [name]: typed } })}
      />
    </div>
  );
  return (
    <div class="row facts">
      <Field label={text.judgeName}>
        <Select
          label={text.judgeName}
          options={[["", found ? text.judgeFound(found) : text.judgeUnknown], ...titles]}
          value={judge}
          onChoose={(chosen) => changeTask({ judge: chosen || undefined })}
        />
      </Field>
      {limit("seconds")}
      {limit("memory")}
      {read.tolerance !== undefined && limit("tolerance")}
    </div>
  );
}

function SamplesRead({ read }: { read: PageRead }): JSX.Element {
  return (
    <details class="samples-read">
      <summary>{text.samplesRead(read.sampleCount)}</summary>
      <div class="pair">
        {read.samples.map(({ input, output }, index) => (
          <>
            <pre tabIndex={0} aria-label={text.sampleInput(index + 1)}>
              {input}
            </pre>
            <pre tabIndex={0} aria-label={text.sampleOutput(index + 1)}>
              {output}
            </pre>
          </>
        ))}
      </div>
    </details>
  );
}

export function Reading({ read }: { read: PageRead }): JSX.Element {
  const task = currentTask();
  const { mended = {} } = task;
  const { format, generator } = requestFor(task);
  function mend(from: string, to: string): void {
    const others = Object.entries(mended).filter(([line]) => line !== from);
    changeTask({ mended: Object.fromEntries(to === from ? others : [...others, [from, to]]) });
  }
  return (
    <>
      <Facts read={read} />
      <SamplesRead read={read} />
      {read.remarks?.map((remark) => (
        <p class="help">{remark[language]}</p>
      ))}
      {format || generator ? (
        <p class="status">{text.ownCasesUsed}</p>
      ) : (
        <>
          {read.conditions && (
            <>
              <Conditions conditions={read.conditions} mending={{ mended, mend }} />
              <Problem message={read.objection?.[language]} />
              <div class="row spread">
                <p class="help">{text.mendHelp}</p>
                <Button onPress={writeFormat}>{text.editNotation}</Button>
              </div>
            </>
          )}
          <Unread sentences={read.unread ?? []} />
        </>
      )}
    </>
  );
}
