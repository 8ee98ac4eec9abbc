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

const parsers = new Map<number, Parser>();

async function parserFor(dialect: number): Promise<Parser> {
  const known = parsers.get(dialect);
  if (known) return known;
  if (parsers.size === 0)
    await Parser.init({ wasmBinary: await fileOf("parser"), locateFile: (name: string) => name });
  const language = await Language.load(await fileOf(`grammar-${GRAMMARS[dialect] ?? "c"}`));
  const parser = new Parser().setLanguage(language);
  parsers.set(dialect, parser);
  return parser;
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
    return flattened(await parserFor(dialect), text);
  } catch (error) {
    return String(error);
  }
}
