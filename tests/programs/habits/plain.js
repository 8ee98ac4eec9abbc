// The input picks a habit.
const fs = require("fs");
const habit = fs.readFileSync("/dev/stdin").toString().trim();
console.log(globalThis.left, [].left, [1, "a"]);
if (habit === "exit") {
  try {
    process.exit(3);
  } finally {
    console.log("never");
  }
}
if (habit === "code") process.exitCode = 4;
if (habit === "crash") Promise.reject(new Error("no"));
if (habit === "state") globalThis.left = Array.prototype.left = 1;
if (habit === "promise") Promise.resolve().then(() => console.log("later"));
if (habit === "atexit") process.on("exit", () => console.log("last"));
if (habit === "dev") ["a", "b"].forEach((text) => fs.writeFileSync("/dev/stdout", text));
if (habit === "data")
  process.stdin.on("data", (text) => console.log(`${text}`)).on("end", () => console.log("end"));
if (habit === "close") {
  const lines = require("readline").createInterface({
    input: process.stdin,
    output: process.stdout,
  });
  lines
    .on("line", (line) => (console.log(line), lines.close()))
    .on("close", () => console.log("closed"));
}
if (habit === "await") {
  (async () => {
    for await (const line of require("readline").createInterface({ input: process.stdin }))
      console.log(line);
  })();
}
if (habit === "flood") {
  console.log("x".repeat(3e6));
  process.exit();
}
if (habit === "os") console.log(require("os").EOL);
