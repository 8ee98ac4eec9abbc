// Follows a source that has a probe in it. These are hoisted, so they keep their state on themselves.
/* eslint-disable no-unused-vars -- the source calls them */

function myosu_mark(number) {
  myosu_mark.seen ??= {};
  if (!myosu_mark.seen[number]) console.error(`@myosu ${number}`);
  myosu_mark.seen[number] = true;
}

function myosu_branch(branch, taken) {
  const counts = (myosu_branch.counts ??= {});
  const way = 2 * branch + taken;
  counts[way] = (counts[way] ?? 0) + 1;
  if (counts[way] <= 4 && counts[way] !== 3) myosu_mark(5 * way + counts[way]);
  return taken;
}

// From 2^53 on, a number cannot hold every integer.
function myosu_exact(value, line) {
  const lost = (one) =>
    typeof one === "number" && one - one === 0 && (one >= 2 ** 53 || one <= -(2 ** 53));
  if (lost(value) || (typeof value === "object" && value?.some?.(lost))) myosu_mark(line);
  return value;
}

// A bitwise operator keeps only 32 bits of its operands and of its result.
function myosu_bits(value, line) {
  if (typeof value === "number" && (value >= 2 ** 31 || value < -(2 ** 31))) myosu_mark(line);
  return value;
}

function myosu_shift(value, places, line) {
  if (typeof value === "number") myosu_bits(value * 2 ** places, line);
  return value << places;
}
