// Linked into every program: what glibc does otherwise than WASI's C library, or alone has.
#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { page_bytes = 65536, sanitizer_exit = 86 };

__attribute__((import_module("myosu"), import_name("before_growth"))) void before_growth(int pages);

void* sbrk(intptr_t bytes) {
  if (bytes != 0) before_growth((int)((uintptr_t)bytes / page_bytes));
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return (void*)(__builtin_wasm_memory_grow(0, (uintptr_t)bytes / page_bytes) * page_bytes);
}

// The stack comes first in memory, and grows down through 0.
__attribute__((export_name("myosu_stack_left"))) intptr_t myosu_stack_left(void) {
  return (intptr_t)__builtin_frame_address(0);
}

// The runtime calls it a terminal, which would be written to at each line.
__attribute__((constructor(101))) static void buffer_output(void) {
  static char buffer[4096];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

char* gets(char* line) {
  if (fgets(line, INT_MAX, stdin) == NULL) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

int system(const char* command) { return command != NULL; }

// A merge sort keeps the order of ties, and works with a comparison that never says "less".
static void merge_sort(char* items, char* spare, size_t count, size_t size,
                       int (*compare)(const void*, const void*)) {
  if (count < 2) return;
  char* const middle = items + count / 2 * size;
  char* const end = items + count * size;
  merge_sort(items, spare, count / 2, size, compare);
  merge_sort(middle, spare, count - count / 2, size, compare);
  char* out = spare;
  for (char *left = items, *right = middle; left < middle; out += size) {
    char** next = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(out, *next, size);
    *next += size;
  }
  memcpy(items, spare, out - spare);
}

void qsort(void* items, size_t count, size_t size, int (*compare)(const void*, const void*)) {
  char* spare = malloc(count * size);
  merge_sort(items, spare, count, size, compare);
  free(spare);
}

static char* put(char* at, const void* value, size_t size) {
  at += -(uintptr_t)at % size;
  return (char*)memcpy(at, value, size) + size;
}

// From the prelude's slots of 64 bits to what `format` says. A va_list is a pointer to such values.
static va_list repacked(const char* format, va_list slots) {
  static long double packed[80];
  char* at = (char*)packed;
  while ((format = strchr(format, '%')) != NULL) {
    int longs = 0;
    for (++format; *format != '\0' && strchr("-+ #'.0123456789*hlLqjzt", *format); ++format) {
      longs += *format == 'l' ? 1 : strchr("Lqj", *format) ? 2 : 0;
      if (*format == '*') at = put(at, &(int){(int)va_arg(slots, long long)}, sizeof(int));
    }
    if (*format == '\0') break;
    if (strchr("fFeEgGaA", *format)) {
      at = longs > 1 ? put(at, &(long double){va_arg(slots, long double)}, sizeof(long double))
                     : put(at, &(double){va_arg(slots, double)}, sizeof(double));
    } else if (*format != '%') {
      at = put(at, &(long long){va_arg(slots, long long)}, longs > 1 ? 8 : 4);
    }
    ++format;
  }
  return (va_list)packed;
}

int myosu_printf(const char* format, ...) {
  va_list slots;
  va_start(slots, format);
  const int written = vprintf(format, repacked(format, slots));
  va_end(slots);
  return written;
}

int myosu_sprintf(char* text, const char* format, ...) {
  va_list slots;
  va_start(slots, format);
  const int written = vsprintf(text, format, repacked(format, slots));
  va_end(slots);
  return written;
}

// A throw compiles, and nothing catches it.
void* __cxa_allocate_exception(size_t size) { return malloc(size); }

void __cxa_throw(void*, const char* const* type, void*) {
  fprintf(stderr, "terminate called after throwing %s\n", type[1] + strcspn(type[1], "0123456789"));
  abort();
}

// These write their reports as UBSan's own runtime does.
void myosu_undefined(const char* what) {
  const char* failed = strstr(what, "failed: ");
  fprintf(stderr, "\n/libc++: runtime error: %s\n", failed != NULL ? failed + 8 : what);
  _Exit(sanitizer_exit);
}

struct Place {
  const char* file;
  unsigned line, column;
};

static void report(const struct Place* place, const char* what) {
  fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, what);
  _Exit(sanitizer_exit);
}

#define HANDLER(name, what, ...)                                               \
  void __ubsan_handle_##name##_abort(const struct Place* place, __VA_ARGS__) { \
    report(place, what);                                                       \
  }
HANDLER(add_overflow, "signed integer overflow", int, int)
HANDLER(sub_overflow, "signed integer overflow", int, int)
HANDLER(mul_overflow, "signed integer overflow", int, int)
HANDLER(negate_overflow, "signed integer overflow", int)
HANDLER(divrem_overflow, "division by zero, or its overflow", int, int)
HANDLER(shift_out_of_bounds, "shift by too many places", int, int)
HANDLER(out_of_bounds, "index out of bounds", int)
HANDLER(vla_bound_not_positive, "array length that is not positive", int)
