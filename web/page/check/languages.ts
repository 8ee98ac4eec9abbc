// The languages of programs, and how pasted code shows which one it is in.
import { served } from "../served.js";
import { SOURCE_LANGUAGES, type Code } from "../state/model.js";

type Name = Code["language"];

interface SourceLanguage {
  title: string;
  extension: string;
  inBrowser?: true;
  /** Each that is found counts once. */
  signs: RegExp[];
}

const python = [
  /^[ \t]*(def \w+\(.*|class \w+.*):\s*(#.*)?$/m,
  /^[ \t]*(from \S+ )?import [\w, *]+$/m,
  /^[ \t]*(for .+ in .+|(if|elif|while) .+|else):\s*$/m,
  /(?<![.\w])(print\(.*[^;\s]$|(int|map|list)\(.*input\(\))/m,
];
const c = [/^[ \t]*#\s*include\b/m, /\b(scanf|printf|malloc)\s*\(|^(int|void|bool|char)\b.*\(/m];
const javaOrCsharp = [
  /\bclass \w+\s*\{\s*(public|private|static) \w/,
  /^[ \t]*(public|private) [\w<>[\], ]+ \w+\(.*\)\s*\{/m,
  /\b(int|long|char|[Ss]tring)(\[\])+ \w|\bnew [A-Z]\w*<[^=;()\n]*>\(/,
];

export const LANGUAGES: Record<Name, SourceLanguage> = {
  python: { title: "Python", extension: "py", inBrowser: true, signs: python },
  c: { title: "C", extension: "c", inBrowser: true, signs: c },
  cpp: {
    title: "C++",
    extension: "cpp",
    inBrowser: true,
    signs: [
      ...c,
      /^[ \t]*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::\w+ *[<(>\w]/m,
      /^[ \t]*public:|\bvector</m,
    ],
  },
  javascript: {
    title: "JavaScript",
    extension: "js",
    inBrowser: true,
    signs: [
      /\bconsole\.log\(/,
      /\brequire\(["'`]/,
      /\bfunction\b[\w ]*\(/,
      /^[ \t]*(const|let|var) ([\w$]+|\[.*\]) *=/m,
    ],
  },
  java: {
    title: "Java",
    extension: "java",
    signs: [
      /^[ \t]*import java\..*;/m,
      /\bstatic void main\b/,
      /\bSystem\.(in|out)\b.*;/,
      ...javaOrCsharp,
    ],
  },
  pypy: { title: "PyPy", extension: "pypy", signs: python },
  kotlin: {
    title: "Kotlin",
    extension: "kt",
    signs: [/\bfun \w+\(/, /^[ \t]*val [\w(]/m, /\breadln\(|\breadLine\(\)!!|\.toInt\(\)/],
  },
  rust: {
    title: "Rust",
    extension: "rs",
    signs: [/\bfn \w+\(/, /\blet mut\b/, /\bprintln!/, /^use \w+::/m],
  },
  go: { title: "Go", extension: "go", signs: [/^package main\b/m, /^func \w+\(/m, /\bfmt\.[A-Z]/] },
  csharp: {
    title: "C#",
    extension: "cs",
    signs: [/^using System\b/m, /\bConsole\.(Read|Write)/, /\bstatic \w+ Main\(/, ...javaOrCsharp],
  },
};

export const runsHere = (name: Name): boolean => served || !!LANGUAGES[name].inBrowser;

/** `present` stays unless another has more signs. */
export function languageOf(source: string, present: Name): Name {
  const start = source.slice(0, 20_000).replace(/^(.{400}).+/gm, "$1");
  const score = (name: Name): number =>
    LANGUAGES[name].signs.filter((sign) => sign.test(start)).length;
  const names = [present, ...(Object.keys(LANGUAGES) as Name[])];
  return names.reduce((best, name) => (score(name) > score(best) ? name : best));
}

export function languageOfFile(name: string): Name | undefined {
  return SOURCE_LANGUAGES.find((one) => name.endsWith(`.${LANGUAGES[one].extension}`));
}
