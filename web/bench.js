// Times the package beside the native build, on one thread and the same boards. Both sides end with
// the results as JavaScript objects.
import { createMyosu } from "./dist/index.js";
import { native } from "./tests/native.js";

const myosu = await createMyosu();

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

for (const [game, options] of [
  ["coin", { size: "500x500", count: 20 }],
  ["sets", { size: "100000x100000", count: 10 }],
  ["platforms", { size: "9x9", count: 30 }],
  ["shisen", { size: "8x18", rules: "classic", count: 200 }],
  ["shisen", { size: "8x18", rules: "classic", gravity: true, count: 200 }],
]) {
  const lines = myosu.generate(game, options).map((board) => JSON.stringify(board));
  const wasm = seconds(() => lines.forEach((line) => myosu.solve(game, line)));
  const machine = seconds(() =>
    native(["solve", game, "--batch", "--threads", "1"], lines.join("\n")).lines(),
  );
  console.log(
    `${game} ${JSON.stringify(options)}: ${wasm.toFixed(2)} s, ${(wasm / machine).toFixed(2)} times native`,
  );
}
