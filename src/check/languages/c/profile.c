// Linked to a source whose lines are timed. src/check/edits/profile.hpp describes what it prints.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef _WIN32
#define PSAPI_VERSION 2
#include <windows.h>
// This one needs the one above.
#include <psapi.h>
#elif !defined(__wasm__)
#include <sys/resource.h>
#endif

enum { most_lines = 1 << 17, most_reports = 5, idle_marks = 1000, between_gauges = 200000 };

static long long counts[most_lines], costs[most_lines];
static long long step, total, last_time, last_gauge, most_kib;
static int by_memory, current, reports;

static long long nanoseconds(void) {
#ifdef _WIN32
  static LARGE_INTEGER rate;
  LARGE_INTEGER now;
  if (rate.QuadPart == 0) QueryPerformanceFrequency(&rate);
  QueryPerformanceCounter(&now);
  return (long long)(1e9 * (double)now.QuadPart / (double)rate.QuadPart);
#else
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
#endif
}

static long long kibibytes(void) {
#ifdef _WIN32
  PROCESS_MEMORY_COUNTERS counters;
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return (long long)(counters.PeakWorkingSetSize / 1024);
#elif defined(__wasm__)
  return 64LL * __builtin_wasm_memory_size(0);
#else
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  return usage.ru_maxrss;
#endif
}

static void report(void) {
  fputs("\n@myosu-costs", stderr);
  for (int line = 0; line < most_lines; ++line) {
    if (counts[line] > 0) fprintf(stderr, " %d %lld %lld", line, counts[line], costs[line]);
  }
  fputs(" .\n", stderr);
  fflush(stderr);
  reports = (int)(total / step);
  if (reports >= most_reports) _Exit(1);
}

int myosu_at(int line);

static void start(void) {
  FILE* file = fopen("myosu_variant", "r");
  if (file == NULL || fscanf(file, "%d %lld", &by_memory, &step) != 2) __builtin_trap();
  if (!by_memory) step *= 1000;
  most_kib = kibibytes();
  last_time = nanoseconds();
  for (int i = 0; i < idle_marks; ++i) myosu_at(0);
}

int myosu_at(int line) {
  if (step == 0) start();
  const long long now = nanoseconds();
  long long cost = now - last_time;
  last_time = now;
  if (by_memory) {
    cost = 0;
    if (now - last_gauge > between_gauges) {
      cost = kibibytes() - most_kib;
      most_kib += cost;
      last_gauge = now;
    }
  }
  costs[current] += cost;
  total += cost;
  const int is_due = total >= (reports + 1) * step;
  if (is_due) report();
  current = line;
  const int is_new = ++counts[line] <= 2 && line > 0;
  if (is_new) {
    fprintf(stderr, "@myosu %d\n", line);
    fflush(stderr);
  }
  if (is_due || is_new) last_time = nanoseconds();
  return 1;
}
