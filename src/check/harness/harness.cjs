// Calls solution() on each line of arguments: harness.cjs SOURCE CALLS RESULTS.
const fs = require("node:fs");
const vm = require("node:vm");

const [source, calls, results] = process.argv.slice(2);
const load = vm.compileFunction(
  fs.readFileSync(source, "utf8").replace(/^#!/, "//") + "\n;return solution;",
  ["require", "module", "exports", "__filename", "__dirname"],
  { filename: source },
);
const usersModule = { exports: {} };
const solution = load(require, usersModule, usersModule.exports, source, ".");

function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, show).join()}]`;
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

for (const line of fs.readFileSync(calls, "utf8").split("\n").slice(0, -1)) {
  fs.appendFileSync(results, show(solution(...JSON.parse(line))) + "\n");
}
