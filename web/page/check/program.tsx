// One program's editor, with its language.
import type { JSX } from "preact";
import { SOURCE_LANGUAGES, type Code } from "../state/model.js";
import { text } from "../strings/index.js";
import { CodeEditor } from "../ui/code-editor.js";
import { FileButton, Select } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { languageOf, languageOfFile, LANGUAGES } from "./languages.js";
import { changeTask, currentTask } from "./work.js";

interface Props {
  name: "program" | "reference" | "generator";
  label: string;
  placeholder?: string;
  suspects?: number[];
}

export function Program({ name, label, placeholder, suspects }: Props): JSX.Element {
  const code = currentTask()[name];
  const change = (to: Partial<Code>): void =>
    changeTask({ [name]: { ...currentTask()[name], ...to } });

  async function open([file]: File[]): Promise<void> {
    const source = file && (await textOf(file));
    if (source === undefined) return;
    change({
      text: source,
      language: languageOfFile(file?.name ?? "") ?? languageOf(source, code.language),
    });
  }

  return (
    <div class="view" {...dropTarget(open)}>
      <div class="row spread">
        <h2>{label}</h2>
        <div class="row">
          <Select
            label={text.languageOf(label)}
            options={SOURCE_LANGUAGES.map((one) => [one, LANGUAGES[one].title])}
            value={code.language}
            onChoose={(language) => change({ language })}
          />
          <FileButton label={text.openInto} onFiles={open} />
        </div>
      </div>
      <CodeEditor
        {...{ name, label, suspects, ...code }}
        placeholder={placeholder ?? text.pasteHere}
        onEdit={(typed, pasted) =>
          change({
            text: typed,
            language: pasted ? languageOf(typed, code.language) : code.language,
          })
        }
      />
    </div>
  );
}
