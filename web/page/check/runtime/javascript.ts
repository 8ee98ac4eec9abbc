// JavaScript, with node's command line as far as the toolchain uses it. The host gives each program
// a worker of its own, and a new one for a cold run.
import { parse } from "acorn";
import { NodeProcess } from "./node-process.js";
import { outcome, type Outcome } from "./protocol.js";
import { serve } from "./serve.js";

const scope = globalThis as Record<string, unknown>;
let running: NodeProcess | undefined;

function checkSyntax(path: string, source: string): Outcome {
  try {
    parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    return outcome("exited");
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    const line = source.split("\n")[loc.line - 1];
    const err = `${path}:${loc.line}\n${line}\n\nSyntaxError: ${message}\n`;
    return outcome("exited", { code: 1, err });
  }
}

serve(() => {
  onunhandledrejection = (event) => {
    event.preventDefault();
    running?.fail(event.reason);
  };
  onerror = (_message, _source, _line, _column, error) => (running?.fail(error), true);

  return ({ words: [node = "", ...words], files }) => {
    const operands = words.filter((word, i) => word[0] !== "-" && words[i - 1] !== "--require");
    const path = operands[0] ?? "";
    const source = words.includes("-e") ? path : new TextDecoder().decode(files[path]);
    if (words.includes("--check")) return { run: () => checkSyntax(path, source) };
    // On the source's first line, so that its lines keep their numbers.
    const wrapped = `(function () {${source.replace(/^#!/, "//")}\n})\n//# sourceURL=${encodeURI(path)}`;
    const main = (0, eval)(wrapped) as () => void;
    const known = new Set(Object.keys(scope));
    return {
      run(run) {
        for (const name of Object.keys(scope))
          if (!known.has(name)) Reflect.deleteProperty(scope, name);
        running = new NodeProcess([node, ...operands, ...run.arguments], files, run);
        const globals = running.globals();
        Object.assign(scope, globals);
        return running.finish(() => main.call(globals.exports));
      },
    };
  };
});
