// Programs that are right at a judge, and lean on what a browser lacks or does otherwise.
// Each row is a name, a program, its input and its output.
const py = (name, text, ...sample) => [name, ["py", text], ...sample];
const js = (name, text, ...sample) => [name, ["js", text], ...sample];
const c = (name, text, ...sample) => [name, ["c", text], ...sample];
const cpp = (name, text, ...sample) => [
  name,
  ["cpp", `#include <bits/stdc++.h>\nusing namespace std;\n${text}`],
  ...sample,
];

export const AGREE = {
  Python: [
    py("maxsize", "import sys\nprint(min(sys.maxsize, int(input())))", "5000000000", "5000000000"),
    py("open(0)", "print(sum(map(int, open(0))))", "1\n2\n", "3"),
    py(
      "a whole read",
      "import io, os\nread = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nprint(int(read()))",
      "7\n",
      "7",
    ),
    py("exit", "print(input())\nexit(0)\nprint(2)", "1", "1"),
    py("Korean", "print(input()[::-1])", "묘수", "수묘"),
    py(
      "deep recursion",
      "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(int(input())))",
      "100000",
      "100000",
    ),
    py(
      "a deep cache",
      "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(int(input())))",
      "20000",
      "20000",
    ),
    py(
      "a thread",
      "import threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print(input())).start()",
      "1",
      "1",
    ),
    py(
      "modules",
      "from decimal import Decimal\nimport heapq, bisect, fractions, re, datetime\nprint(Decimal(input()) * 3)",
      "0.1",
      "0.3",
    ),
  ],
  JavaScript: [
    js(
      "readline",
      `const lines = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => { console.log(lines.join("+")); process.exit(); });`,
      "1\n2\n",
      "1+2",
    ),
    js(
      "for await",
      `(async () => {
  for await (const line of require("readline").createInterface({ input: process.stdin }))
    process.stdout.write(line + " ");
})();`,
      "1\n2\n",
      "1 2",
    ),
    js("printing", `console.log(2n ** 64n, [1, 2], -0);`, "1", "18446744073709551616n [ 1, 2 ] -0"),
    js(
      "names that a browser has",
      `name = 5; let location = 1; var self = 2; console.log(name + location + self);`,
      "1",
      "8",
    ),
  ],
  C: [
    c(
      "long",
      `#include <stdio.h>\nint main() { long n; scanf("%ld", &n); printf("%ld %d", n * n + (1L << 40), (int)sizeof n); }`,
      "100000",
      "1109511627776 8",
    ),
    c(
      "old C",
      `main() { char s[9]; gets(s); printf("%d %d", strlen(s), abs(-2)); return 0; }`,
      "abc",
      "3 2",
    ),
    c(
      "%d for a long long",
      `#include <stdio.h>\nint main() { long long a = 1; printf("%d %d %.1Lf", a, 2, 0.5L); }`,
      "1",
      "1 2 0.5",
    ),
    c(
      "a large local array",
      `#include <stdio.h>\nint main() { int a[5000000], n; scanf("%d", &n); for (int i = 0; i < n; i++) a[i] = i; printf("%d", a[n / 2]); }`,
      "5000000",
      "2500000",
    ),
  ],
  "C++": [
    cpp(
      "sizes",
      `int main() { string s; cin >> s; cout << s.size() * s.size() * 1000000000 << ' ' << (s.find('x') == string::npos); }`,
      "abc",
      "9000000000 1",
    ),
    cpp(
      "gcc's own",
      `int main() { long a, b; cin >> a >> b; cout << __gcd(a, b) << ' ' << __lg(b) << ' ' << (long long)((__int128)b * b / b); }`,
      "-6 8000000000",
      "2 32 8000000000",
    ),
    cpp(
      "fast input",
      `int main() { ios::sync_with_stdio(0); cin.tie(0); vector<int> v(3); for (auto& x : v) cin >> x; ranges::sort(v); printf("%d", v[0]); }`,
      "3 1 2",
      "1",
    ),
    ...["", "ios::sync_with_stdio(0);"].map((first) =>
      cpp(
        `streams ${first}`,
        `int main() { ${first}
  int a, b, c; long long d; string word, rest; double real;
  cin >> a >> hex >> b >> dec >> d >> word >> real; cin.ignore();
  char seen = cin.peek(); cin.get(); cin.unget(); getline(cin, rest);
  cin >> c;
  cout << a << ' ' << b << ' ' << d << ' ' << word << ' ' << real << ' ' << seen << rest << ' ' << c << cin.fail()
       << ' ' << setfill('0') << setw(3) << 7 << ' ' << to_string(d) << stoi("12") << ' ' << hex << 255; }`,
        "+5 ff -9223372036854775808 ab 1.50\nx y\n99999999999",
        "5 255 -9223372036854775808 ab 1.5 xx y 21474836471 007 -922337203685477580812 ff",
      ),
    ),
    cpp(
      "cin beside scanf",
      `int main() { int a, b, c; cin >> a; scanf("%d", &b); cin >> c; cout << a; printf("%d", b); cout << c; }`,
      "1 2 3",
      "123",
    ),
    [
      "names that the library has",
      [
        "cpp",
        `#include <cstdio>\nint y1, index, time = 3;\nint main() { printf("%d", y1 + index + time); }`,
      ],
      "1",
      "3",
    ],
  ],
};

/** These cannot be made to agree. Each row ends with what the result says. */
export const BEYOND = [
  py("numpy", "import numpy\nprint(1)", "1", "1", "import numpy is not available"),
  py("a long range", "print(len(range(10**10)))", "1", "10000000000", "64-bit"),
  js("another module", `require("crypto"); console.log(1);`, "1", "1", "is not available"),
  js(
    "a deep script",
    `const f = (n) => n && 1 + f(n - 1); console.log(f(10000));`,
    "1",
    "10000",
    "browser's stack",
  ),
  cpp(
    "a deep program",
    `int f(int n) { if (!n) return 0; int r = f(n - 1); cerr << ""; return r + 1; }\nint main() { int n; cin >> n; cout << f(n); }`,
    "1000000",
    "1000000",
    "browser's stack",
  ),
  cpp(
    "an exception",
    `int main() { try { stoi("x"); } catch (...) { cout << 1; } }`,
    "1",
    "1",
    "C++ exception",
  ),
  cpp(
    "gcc's trees",
    `#include <ext/pb_ds/tree_policy.hpp>\nint main() { cout << 1; }`,
    "1",
    "1",
    "gcc may",
  ),
];

/** Each row ends with the verdict. */
export const RUNAWAYS = [
  py("a loop", "while True: pass", "1", "1", "TLE"),
  py(
    "a loop that catches",
    "while True:\n    try:\n        while True: pass\n    except: pass",
    "1",
    "1",
    "TLE",
  ),
  py("a flood", "while True: print('x' * 100000)", "1", "1", "OLE"),
  py("memory", "a = []\nwhile True: a.append('x' * 10**6 + str(len(a)))", "1", "1", "MLE"),
  py("a crash", "print(1 // 0)", "1", "1", "RE"),
  py("a slip", "print(", "1", "1", "CE"),
  js("a loop", "for (;;);", "1", "1", "TLE"),
  js("a flood", "for (;;) console.log('x'.repeat(1e5));", "1", "1", "OLE"),
  js("a crash", "null.x;", "1", "1", "RE"),
  js("a slip", "let let;", "1", "1", "CE"),
  c("a loop", "int main() { for (;;); }", "1", "1", "TLE"),
  c("a flood", `int main() { for (;;) printf("%9999d", 1); }`, "1", "1", "OLE"),
  c(
    "memory",
    `int main() { for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); } }`,
    "1",
    "1",
    "MLE",
  ),
  c("a crash", `int main() { int n; scanf("%d", &n); printf("%d", 7 / (n - 1)); }`, "1", "1", "RE"),
];
