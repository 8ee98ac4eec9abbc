// The largest sum of a run of numbers, as in examples/check, with one fault in each language.
import acceptedPython from "../../../examples/check/blog.py?raw";
import mineCpp from "../../../examples/check/mine.cpp?raw";
import minePython from "../../../examples/check/mine.py?raw";
import koreanPage from "../../../examples/check/page.ko.txt?raw";
import englishPage from "../../../examples/check/page.txt?raw";
import { emptyTask, type CheckTask, type Code } from "../state/model.js";
import { language } from "../strings/index.js";
import { runsHere } from "./languages.js";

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

const mineJava = `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int best = in.nextInt();
        int run = best;
        for (int i = 1; i < n; i++) {
            int x = in.nextInt();
            run = x < -50 ? x : Math.max(run + x, x);
            best = Math.max(best, run);
        }
        System.out.println(best);
    }
}
`;

function example(mine: Code, accepted: Code): CheckTask {
  const page = language === "ko" ? koreanPage : englishPage;
  return { ...emptyTask, page, program: mine, reference: accepted };
}

export function examples(): CheckTask[] {
  const python: Code = { language: "python", text: acceptedPython };
  return [
    example({ language: "python", text: minePython }, python),
    example(
      { language: "javascript", text: mineJavaScript },
      { language: "javascript", text: acceptedJavaScript },
    ),
    example({ language: "cpp", text: mineCpp }, { language: "cpp", text: acceptedCpp }),
    example({ language: "java", text: mineJava }, python),
  ].filter(({ program }) => runsHere(program.language));
}
