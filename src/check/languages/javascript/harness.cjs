// Follows the user's source, and calls its function on each line of the calls file. `wrapped` gives
// the source as a function, which first hands over a getter and a setter of its entry.
/* globals myosuNodesFrom, myosuNodesAsList -- the plural, since a name of node's makes runs cold */
// eslint-disable-next-line no-unused-vars -- the line before the source calls it
function myosuHarness(wrapped) {
  const fs = require("fs");
  const [calls, results] = process.argv.slice(-2);

  // Stands for standard input and for all that is made from it, so that a learner's own trial runs
  // to its end and does nothing.
  let tried = false;
  const inert = new Proxy(function () {}, {
    get(_, key) {
      tried = true;
      if (key === Symbol.toPrimitive) return () => "0";
      return key === Symbol.iterator ? () => Array(16).fill(inert).values() : inert;
    },
    apply: () => inert,
    construct: () => inert,
  });
  const usersRequire = (name) => (/^(node:)?(fs|readline)$/.test(name) ? inert : require(name));
  usersRequire.myosuFs = fs; // for the code that Myosu adds to the source
  let loaded = false;
  const usersProcess = new Proxy(process, {
    get: (real, key) => (key === "stdin" || (key === "exit" && !loaded) ? inert : real[key]),
  });

  let entry;
  let restore = () => {};
  function takeEntry(get, set) {
    entry = get;
    try {
      const real = get();
      const muted = (...all) => (loaded ? real(...all) : inert);
      set(muted);
      restore = () => get() === muted && set(real);
    } catch {
      // It is a constant, and is not there yet.
    }
  }
  try {
    const usersModule = { exports: {} };
    wrapped(usersRequire, usersModule, usersModule.exports, usersProcess)(takeEntry);
  } catch (error) {
    if (!tried) throw error;
  }
  loaded = true;
  restore();

  function show(value) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return `[${Array.from(value, show).join()}]`;
    }
    if (value?.val !== undefined) return show(myosuNodesAsList(value));
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }
  // An integer that no number can hold comes as a BigInt.
  function parse(line) {
    const marked = line.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/g, (word) =>
      /^-?\d{16,}$/.test(word) && !Number.isSafeInteger(Number(word)) ? `{"big":"${word}"}` : word,
    );
    const lastTree = [];
    return JSON.parse(marked, (_, value) => {
      if (value === null || typeof value !== "object") return value;
      return "big" in value ? BigInt(value.big) : myosuNodesFrom(value, lastTree);
    });
  }

  function answerTo({ methods, show: wanted, arguments: values }) {
    if (methods) {
      const made = new (entry())(...values[0]);
      const result = (name, at) => (at === 0 ? null : made[name](...values[at]));
      return `[${methods.map((name, at) => show(result(name, at) ?? null))}]`;
    }
    const result = entry()(...values);
    return show({ result, argument: values[0], both: [result, values[0]] }[wanted]);
  }

  for (const line of fs.readFileSync(calls, "utf8").split("\n").slice(0, -1)) {
    fs.appendFileSync(results, answerTo(parse(line)) + "\n");
  }
}
