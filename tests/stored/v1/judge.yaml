python: { programs: [python3], flags: [-X, judged], time_factor: 4, extra_seconds: 1, memory_factor: 2, extra_mib: 128 }
c: { programs: [no-such-compiler, cc], standards: [gnu99], flags: [-O1, -DJUDGED=7] }
cpp: { programs: [g++], standards: [gnu++20], flags: [-O2] }
java: { time_factor: 2 }
javascript: { extra_mib: 0 }
