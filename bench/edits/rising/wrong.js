const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let answer = 1;
let run = 1;
for (let i = 1; i < n; i++) {
  run = a[i] >= a[i - 1] ? run + 1 : 1; // fix: >= to >
  answer = Math.max(answer, run);
}
console.log(answer);
