// Follows a source whose lines are timed. src/check/edits/profile.hpp describes what it prints.
// These are hoisted, so they keep their state on one of them.

function myosu_start() {
  const fs = require.myosuFs ?? require("fs");
  const [byMemory, step] = fs.readFileSync("myosu_variant", "utf8").split(" ").map(Number);
  const kibibytes = () => ("memoryUsage" in process ? process.memoryUsage().rss / 1024 : 0);
  myosu_start.state = {
    byMemory,
    kibibytes,
    step: step * (byMemory ? 1 : 1000),
    counts: new Float64Array(1 << 17),
    costs: new Float64Array(1 << 17),
    total: 0,
    reports: 0,
    current: 0,
    lastGauge: 0,
    mostKib: kibibytes(),
    lastTime: performance.now() * 1e6,
  };
  for (let i = 0; i < 1000; i++) myosu_at(0);
  return myosu_start.state;
}

function myosu_report(state) {
  let text = "\n@myosu-costs";
  state.counts.forEach((count, line) => {
    if (count > 0) text += ` ${line} ${count} ${Math.round(state.costs[line])}`;
  });
  console.error(`${text} .`);
  state.reports = Math.floor(state.total / state.step);
  if (state.reports >= 5) process.exit(1);
}

function myosu_at(line) {
  const BETWEEN_GAUGES = 500_000;
  const state = myosu_start.state ?? myosu_start();
  const now = performance.now() * 1e6;
  let cost = state.byMemory ? 0 : now - state.lastTime;
  state.lastTime = now;
  if (state.byMemory && now - state.lastGauge > BETWEEN_GAUGES) {
    cost = Math.max(state.kibibytes() - state.mostKib, 0);
    state.mostKib += cost;
    state.lastGauge = now;
  }
  state.costs[state.current] += cost;
  state.total += cost;
  const isDue = state.total >= (state.reports + 1) * state.step;
  if (isDue) myosu_report(state);
  state.current = line;
  const isNew = ++state.counts[line] <= 2 && line > 0;
  if (isNew) console.error(`@myosu ${line}`);
  if (isDue || isNew) state.lastTime = performance.now() * 1e6;
  return true;
}
