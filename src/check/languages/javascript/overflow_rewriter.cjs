// Prints a source with the checks of marks.cjs around its arithmetic. It takes
// the parser that node carries: node --expose-internals overflow_rewriter.cjs SOURCE
const fs = require("fs");
const acorn = require("internal/deps/acorn/acorn/dist/acorn");

const source = fs.readFileSync(process.argv[2], "utf8");
const arithmetic = /^(\+|-|\*|\*\*)=?$/;
const bitwise = /^(&|\||\^|>>|~)=?$/;
const converter = /^(Number|parseInt|parseFloat|Math\.pow)$/;

const textOf = (node) => source.slice(node.start, node.end);

function childrenOf(node) {
  const nodes = Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
  nodes.sort((a, b) => a.start - b.start || b.end - a.end);
  // A shorthand property has its key and its value in one place.
  return nodes.filter((child, i) => i === 0 || child.start >= nodes[i - 1].end);
}

function rewritten(node) {
  const line = node.loc.start.line;
  const operator = node.operator ?? "";
  if (operator === "<<")
    return ` myosu_shift((${rewritten(node.left)}), (${rewritten(node.right)}), ${line})`;
  let text = "";
  let copied = node.start;
  for (const child of childrenOf(node)) {
    const assigned = node.type === "AssignmentExpression" && child === node.left;
    const own = rewritten(child);
    text += source.slice(copied, child.start);
    text += bitwise.test(operator) && !assigned ? ` myosu_bits((${own}), ${line})` : own;
    copied = child.end;
  }
  text += source.slice(copied, node.end);
  const converts =
    node.type === "CallExpression" &&
    [node.callee, ...node.arguments].some((part) => converter.test(textOf(part)));
  return converts || arithmetic.test(operator) ? ` myosu_exact((${text}), ${line})` : text;
}

const options = {
  ecmaVersion: "latest",
  locations: true,
  allowReturnOutsideFunction: true,
  allowHashBang: true,
};
fs.writeFileSync(1, rewritten(acorn.parse(source, options)));
