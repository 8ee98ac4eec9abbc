// Programs that work for about a second, in the ways that contest programs do, and print 1.
const cpp = (body) => [
  "cpp",
  `#include <bits/stdc++.h>\nusing namespace std;\nint main() { int one; cin >> one; ${body} cout << (sum != 0); }`,
];

export const HEAVY = [
  [
    "arithmetic",
    ["py", "s = 0\nfor i in range(6000000):\n    s = (s * 31 + i) % 1000000007\nprint(1)"],
  ],
  [
    "calls",
    ["py", "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(min(f(34), 1))"],
  ],
  [
    "a heap and a table",
    [
      "py",
      `from heapq import *
heap, seen = [], {}
for i in range(400000):
    heappush(heap, (i * 7919 % 100003, i))
while heap:
    seen[heappop(heap)] = 1
print(1)`,
    ],
  ],
  [
    "arithmetic",
    [
      "js",
      "let s = 0;\nfor (let i = 0; i < 5e7; i++) s = (s * 31 + i) % 1000003;\nconsole.log(1);",
    ],
  ],
  [
    "a sort and a table",
    [
      "js",
      `const list = Array.from({ length: 1e6 }, (_, i) => [(i * 7919) % 1000003, i]);
console.log(Math.min(new Map(list.sort((a, b) => a[0] - b[0])).size, 1));`,
    ],
  ],
  [
    "arithmetic",
    cpp("long long sum = one; for (int i = 0; i < 2e8; i++) sum = (sum * 31 + i) % 1000000007;"),
  ],
  [
    "a knapsack",
    cpp(`static int best[100001];
for (int w = one; w < 10000; w++) for (int i = 100000; i >= w; i--) best[i] = max(best[i], best[i - w] + w % 97);
int sum = best[100000];`),
  ],
  [
    "a sort and a table",
    cpp(`vector<long long> list(1500000); long long x = one;
for (auto& item : list) item = x = x * 48271 % 2147483647;
set<long long> seen(list.begin(), list.end()); sort(list.begin(), list.end());
long long sum = seen.size() + list[0];`),
  ],
  [
    "streams",
    cpp(`stringstream text; for (int i = 0; i < 5000000; i++) text << i * one << ' ';
long long sum = 0; for (int x; text >> x;) sum += x;`),
  ],
];
