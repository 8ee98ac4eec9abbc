import type { JSX } from "preact";
import type { CheckTask } from "../state/model.js";
import { text } from "../strings/index.js";
import { Button, Field, FileButton } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { changeTask, currentTask } from "./work.js";

type Sample = CheckTask["samples"][number];

/** 1.in goes with 1.out or 1.ans, and input.txt with output.txt. */
async function addFiles(files: File[]): Promise<void> {
  const pairs = new Map<string, Sample>();
  for (const file of files.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  )) {
    const content = await textOf(file);
    if (content === undefined) return;
    const stem = file.name.replace(/\.(in|out|ans)\b|input|output/, "");
    const side = /\.(out|ans)\b|output/.test(file.name) ? "output" : "input";
    pairs.set(stem, { input: "", output: "", ...pairs.get(stem), [side]: content });
  }
  const kept = currentTask().samples.filter(({ input, output }) => (input + output).trim());
  changeTask({ samples: [...kept, ...pairs.values()] });
}

function SampleRow({ sample, index }: { sample: Sample; index: number }): JSX.Element {
  const box = (side: keyof Sample, label: string): JSX.Element => (
    <Field label={label}>
      <textarea
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        rows={3}
        wrap="off"
        value={sample[side]}
        onInput={({ currentTarget: { value } }) =>
          changeTask({ samples: currentTask().samples.with(index, { ...sample, [side]: value }) })
        }
      />
    </Field>
  );
  return (
    <div class="sample">
      <div class="pair">
        {box("input", text.sampleInput(index + 1))}
        {box("output", text.sampleOutput(index + 1))}
      </div>
      <Button
        label={text.removeSample(index + 1)}
        onPress={() => changeTask({ samples: currentTask().samples.toSpliced(index, 1) })}
      >
        ✕
      </Button>
    </div>
  );
}

export function Samples(): JSX.Element {
  const { samples } = currentTask();
  return (
    <section class="view" {...dropTarget(addFiles)}>
      <h2>{text.samples}</h2>
      <p class="help">{text.samplesHelp}</p>
      {samples.map((sample, index) => (
        <SampleRow sample={sample} index={index} />
      ))}
      <div class="row">
        <Button onPress={() => changeTask({ samples: [...samples, { input: "", output: "" }] })}>
          {text.addSample}
        </Button>
        <FileButton label={text.openSamples} multiple onFiles={addFiles} />
      </div>
    </section>
  );
}
