// Follows a source that holds variants, or whose lines are traced. These are hoisted, so they keep
// their state on one of them.
/* eslint-disable no-unused-vars -- the source calls them */

function myosu_state() {
  if (!myosu_state.held) {
    const fs = require.myosuFs ?? require("fs");
    const [number, steps] = fs.readFileSync("myosu_variant", "utf8").split(" ");
    myosu_state.held = { number: +number, steps: +steps, seen: {} };
  }
  return myosu_state.held;
}

function myosu_chosen() {
  return myosu_state().number;
}

function myosu_step(first, last) {
  const state = myosu_state();
  if (--state.steps < 0) {
    console.error("@myosu 0");
    process.exit(1);
  }
  return first <= state.number && state.number <= last;
}

function myosu_ran(line) {
  const { seen } = myosu_state();
  if (!seen[line]) console.error(`@myosu ${line}`);
  seen[line] = true;
  myosu_step(0, 0);
}
