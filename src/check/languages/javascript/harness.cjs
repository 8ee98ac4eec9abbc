// Follows the user's source, and calls its function on each line of the calls file. `wrapped` gives
// the source as a function, which first hands over a getter and a setter of its entry.
// eslint-disable-next-line no-unused-vars -- the line before the source calls it
function myosuHarness(wrapped, changesInPlace) {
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
  const usersProcess = new Proxy(process, {
    get: (real, key) => (key === "stdin" || key === "exit" ? inert : real[key]),
  });

  let loaded = false;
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
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }
  // An integer that no number can hold comes as a BigInt.
  function parse(line) {
    const marked = line.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/g, (word) =>
      /^-?\d{16,}$/.test(word) && !Number.isSafeInteger(Number(word)) ? `{"big":"${word}"}` : word,
    );
    return JSON.parse(marked, (_, value) =>
      value.big?.length > 0 && typeof value === "object" ? BigInt(value.big) : value,
    );
  }

  for (const line of fs.readFileSync(calls, "utf8").split("\n").slice(0, -1)) {
    const values = parse(line);
    const result = entry()(...values);
    fs.appendFileSync(
      results,
      show(changesInPlace && result === undefined ? values[0] : result) + "\n",
    );
  }
}
