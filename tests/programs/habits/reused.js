// One context can serve this again and again. The input picks a habit that changes it.
const habit = require("fs").readFileSync(0, "utf8").trim();
console.log(typeof left, Math.left, Math.max(1, 2), {}.left, Object.left);
// eslint-disable-next-line no-undef -- as learners do
if (habit === "implicit") left = 1;
if (habit === "add") Math.left = 1;
if (habit === "replace") Math.max = Math.min;
if (habit === "key") ({})["__proto" + "__"].left = 1;
