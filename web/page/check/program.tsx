// One program's editor, with its language.
import type { JSX } from "preact";
import { SOURCE_LANGUAGES, type Code } from "../state/model.js";
import { text } from "../strings/index.js";
import { CodeEditor } from "../ui/code-editor.js";
import { FileButton, Select } from "../ui/controls.js";
import { dropTarget, textOf } from "../ui/files.js";
import { EXTENSIONS } from "./request.js";
import { changeTask, currentTask } from "./work.js";

export const LANGUAGE_NAMES: Record<Code["language"], string> = {
  python: "Python",
  cpp: "C++",
  c: "C",
  javascript: "JavaScript",
  java: "Java",
};

/** In the order in which they are tried. */
const SIGNS: [Code["language"], RegExp][] = [
  ["java", /^\s*import java\.|\bpublic static void main\b|\bclass \w+\s*\{\s*public \w/m],
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|^\s*public:/m],
  ["c", /^\s*#\s*include\b/m],
  [
    "python",
    /^\s*(def \w+\(.*:|(from \S+ )?import [\w, *.]+$)|(?<![.\w])(print|input)\(.*[^;\s]$/m,
  ],
  ["javascript", /\bconsole\.log\(|\brequire\(|\bfunction\b/],
];

function languageOf(source: string): Code["language"] | undefined {
  return SIGNS.find(([, sign]) => sign.test(source))?.[0];
}

interface Props {
  name: "program" | "reference" | "generator";
  label: string;
  suspects?: number[];
}

export function Program({ name, label, suspects }: Props): JSX.Element {
  const code = currentTask()[name];
  const change = (to: Partial<Code>): void =>
    changeTask({ [name]: { ...currentTask()[name], ...to } });

  async function open([file]: File[]): Promise<void> {
    const source = file && (await textOf(file));
    if (source === undefined) return;
    const named = SOURCE_LANGUAGES.find((one) => file?.name.endsWith(`.${EXTENSIONS[one]}`));
    change({ text: source, language: named ?? languageOf(source) ?? code.language });
  }

  return (
    <div class="view" {...dropTarget(open)}>
      <div class="row spread">
        <h2>{label}</h2>
        <div class="row">
          <Select
            label={text.languageOf(label)}
            options={SOURCE_LANGUAGES.map((one) => [one, LANGUAGE_NAMES[one]])}
            value={code.language}
            onChoose={(language) => change({ language })}
          />
          <FileButton label={text.openInto} onFiles={open} />
        </div>
      </div>
      <CodeEditor
        {...{ name, label, suspects, ...code }}
        placeholder={text.pasteHere}
        onEdit={(typed, pasted) =>
          change({ text: typed, language: (pasted && languageOf(typed)) || code.language })
        }
      />
    </div>
  );
}
