// The largest sum of a run of numbers, as in examples/check, with one fault in each language.
import acceptedPython from "../../../examples/check/blog.py?raw";
import mineCpp from "../../../examples/check/mine.cpp?raw";
import firstInput from "../../../examples/check/samples/1.in?raw";
import firstOutput from "../../../examples/check/samples/1.out?raw";
import secondInput from "../../../examples/check/samples/2.in?raw";
import secondOutput from "../../../examples/check/samples/2.out?raw";
import thirdInput from "../../../examples/check/samples/3.in?raw";
import thirdOutput from "../../../examples/check/samples/3.out?raw";
import { emptyTask, type CheckTask, type Code } from "../state/model.js";

const minePython = `n = int(input())
numbers = list(map(int, input().split()))

best = run = numbers[0]
for x in numbers[1:]:
    run = x if x < -50 else max(run + x, x)
    best = max(best, run)
print(best)
`;

const mineJavaScript = `const [n, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);

let best = numbers[0];
let run = numbers[0];
for (const x of numbers.slice(1)) {
  run = x < -50 ? x : Math.max(run + x, x);
  best = Math.max(best, run);
}
console.log(best);
`;

const acceptedJavaScript = `const lines = require("fs").readFileSync("/dev/stdin").toString().split("\\n");
const sums = lines[1].trim().split(" ").map(Number);

for (let i = 1; i < sums.length; i++) sums[i] += Math.max(sums[i - 1], 0);
console.log(sums.reduce((a, b) => Math.max(a, b)));
`;

const acceptedCpp = `#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<long> sums(n);
  for (long& sum : sums) cin >> sum;
  for (int i = 1; i < n; ++i) sums[i] += max(sums[i - 1], 0L);
  cout << *max_element(sums.begin(), sums.end()) << '\\n';
}
`;

function example(language: Code["language"], mine: string, accepted: string): CheckTask {
  return {
    ...emptyTask,
    program: { language, text: mine },
    reference: { language, text: accepted },
    samples: [
      { input: firstInput, output: firstOutput },
      { input: secondInput, output: secondOutput },
      { input: thirdInput, output: thirdOutput },
    ],
  };
}

export const examples = [
  example("python", minePython, acceptedPython),
  example("javascript", mineJavaScript, acceptedJavaScript),
  example("cpp", mineCpp, acceptedCpp),
];
