// tree-sitter for the engine: src/browser/parser.cpp calls this. A grammar is downloaded when a
// source in its language is first read.
import { Language, Parser } from "web-tree-sitter";
import { download, type Download } from "./downloads.js";

/** In the order of `Dialect`. */
const GRAMMARS = ["c", "cpp", "java", "javascript", "python"] as const;
const PATIENCE_MILLISECONDS = 20_000;

/** Each node is seven numbers, as in `ParsedNode`. Its type and its field index `names`. */
interface Parsed {
  names: string[];
  nodes: number[];
}

async function fileOf(group: Download): Promise<Uint8Array> {
  return new Uint8Array(Object.values(await download([group]))[0] ?? new ArrayBuffer(0));
}

const loading = new Map<string, Promise<unknown>>();

/** Once, unless it fails. */
function once<Result>(name: string, load: () => Promise<Result>): Promise<Result> {
  const result = loading.get(name) ?? load();
  loading.set(name, result);
  result.catch(() => loading.delete(name));
  return result as Promise<Result>;
}

function parserFor(grammar: (typeof GRAMMARS)[number]): Promise<Parser> {
  return once(grammar, async () => {
    await once("parser", async () =>
      Parser.init({ wasmBinary: await fileOf("parser"), locateFile: (name: string) => name }),
    );
    return new Parser().setLanguage(await Language.load(await fileOf(`grammar-${grammar}`)));
  });
}

/** Ahead of its use, which is where a failure is told. */
export function loadGrammar(language: string): void {
  const grammar = GRAMMARS.find((name) => name === language);
  if (grammar) void parserFor(grammar);
}

function flattened(parser: Parser, text: string): Parsed {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) {
    parser.reset();
    throw new Error("reading the source took too long");
  }
  const names = new Map<string, number>();
  const numberOf = (name: string): number =>
    names.get(name) ?? names.set(name, names.size).size - 1;
  const nodes: number[] = [];
  const parents: number[] = [];
  const cursor = tree.walk();
  do {
    const index = nodes.length / 7;
    nodes.push(numberOf(cursor.nodeType), numberOf(cursor.currentFieldName ?? ""));
    nodes.push(cursor.startIndex, cursor.endIndex, parents.at(-1) ?? -1);
    nodes.push(Number(cursor.nodeIsNamed), Number(cursor.nodeIsMissing));
    if (cursor.gotoFirstChild()) parents.push(index);
    else while (!cursor.gotoNextSibling() && cursor.gotoParent()) parents.pop();
  } while (parents.length > 0);
  cursor.delete();
  tree.delete();
  return { names: [...names.keys()], nodes };
}

/** A string says what went wrong. */
export async function parse(dialect: number, text: string): Promise<Parsed | string> {
  try {
    return flattened(await parserFor(GRAMMARS[dialect] ?? "c"), text);
  } catch (error) {
    return String(error);
  }
}
