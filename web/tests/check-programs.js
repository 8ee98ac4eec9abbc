// The largest number of a list, in each language. Each `mine` starts from 0, on the line `line`.
export const SAMPLES = [
  ["3\n4 -1 7\n", "7\n"],
  ["4\n-2 5 -9 3\n", "5\n"],
];
export const CALLS = [
  ["[4, -1, 7]", "7"],
  ["[-2, 5, -9, 3]", "5"],
];
export const FORMAT = "N\nA[N]\nwhere\n1 <= N <= 100\n-9 <= A <= 9\n";

const pair = (extension, line, text) => ({
  mine: [extension, text.replace("START", "0")],
  right: [extension, text.replace("START", "-1000000")],
  line,
});

export const STDIN = {
  py: pair(
    "py",
    2,
    `input()
best = START
for x in map(int, input().split()):
    best = max(best, x)
print(best)
`,
  ),
  js: pair(
    "js",
    2,
    `const [, ...list] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/);
let best = START;
for (const x of list) best = Math.max(best, Number(x));
console.log(best);
`,
  ),
  c: pair(
    "c",
    4,
    `#include <stdio.h>
int main(void) {
  int n, x;
  int best = START;
  scanf("%d", &n);
  while (n--) {
    scanf("%d", &x);
    if (x > best) best = x;
  }
  printf("%d\\n", best);
  return 0;
}
`,
  ),
  cpp: pair(
    "cpp",
    6,
    `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, x;
  cin >> n;
  int best = START;
  while (n-- && cin >> x) best = max(best, x);
  cout << best << endl;
}
`,
  ),
};

export const SOLUTION = {
  py: pair("py", 2, "def solution(numbers):\n    return max(START, *numbers)\n"),
  js: pair("js", 2, "function solution(numbers) {\n  return Math.max(START, ...numbers);\n}\n"),
  c: pair(
    "c",
    3,
    `#include <stdlib.h>
int solution(int numbers[], size_t numbers_len) {
  int best = START;
  for (size_t i = 0; i < numbers_len; i++) if (numbers[i] > best) best = numbers[i];
  return best;
}
`,
  ),
  cpp: pair(
    "cpp",
    4,
    `#include <vector>
using namespace std;
int solution(vector<int> numbers) {
  int best = START;
  for (int i = 0; i < numbers.size(); i++) if (numbers[i] > best) best = numbers[i];
  return best;
}
`,
  ),
};
