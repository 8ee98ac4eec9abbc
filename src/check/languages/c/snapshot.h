// Saves all the memory that a static program can write before it has started, and puts it back. It
// makes its system calls by number, since learners use names such as mmap and brk as their own.
#include <elf.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(performance-no-int-to-ptr, bugprone-reserved-identifier)
extern char __data_start[], _edata[], _end[];

enum {
  kMostSpans = 64,
  kLeastDropped = 1 << 18,  // untouched bytes in a row, which are quicker to drop than to clear
  kMostCopied = 1 << 21,    // past this, a fork is quicker
  kStackSaved = 1 << 14,    // below the place where the program will go on
};

struct Span {
  char* start;
  size_t size;
  const char* copy;  // null if it was never touched
};

struct Snapshot {
  struct Span spans[kMostSpans];
  int count;
  size_t copied;
  uintptr_t page;
  uintptr_t heap_end;
};

// Null if there is none.
static char* new_memory(size_t size) {
  const long start =
      syscall(SYS_mmap, NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return start == -1 ? NULL : (char*)start;
}

static int add_span(struct Snapshot* snapshot, uintptr_t from, uintptr_t to, int copies) {
  if (from == to) return 1;
  snapshot->copied += copies ? to - from : 0;
  if (snapshot->count == kMostSpans || snapshot->copied > kMostCopied) return 0;
  char* const copy = copies ? new_memory(to - from) : NULL;
  if (copies && copy == NULL) return 0;
  if (copies) memcpy(copy, (char*)from, to - from);
  const struct Span span = {(char*)from, to - from, copy};
  snapshot->spans[snapshot->count++] = span;
  return 1;
}

// The pages from `zeros` on held only zeros when the program was loaded. Most of them still do, such
// as those of a learner's large arrays.
static int add_area(struct Snapshot* snapshot, uintptr_t start, uintptr_t zeros, uintptr_t end) {
  const uintptr_t page = snapshot->page;
  char* const touched = new_memory((end - zeros) / page + 1);
  if (touched == NULL || syscall(SYS_mincore, zeros, end - zeros, touched) != 0) return 0;
  for (uintptr_t at = zeros, untouched = zeros; at <= end; at += page) {
    if (at < end && (touched[(at - zeros) / page] & 1) == 0) continue;
    if (at > untouched) {
      if (!add_span(snapshot, start, untouched, 1) || !add_span(snapshot, untouched, at, 0))
        return 0;
      start = at;
    }
    untouched = at + page;
  }
  return add_span(snapshot, start, end, 1);
}

static uintptr_t page_end(const struct Snapshot* snapshot, uintptr_t place) {
  return (place + snapshot->page - 1) & -snapshot->page;
}

// The thread's own variables, such as errno, must be among what is saved.
static int add_heap(struct Snapshot* snapshot) {
  const uintptr_t page = snapshot->page;
  snapshot->heap_end = syscall(SYS_brk, 0);
  const uintptr_t end = page_end(snapshot, snapshot->heap_end);
  uintptr_t start = end;
  char touched = 0;
  while (start - page >= (uintptr_t)_end && syscall(SYS_mincore, start - page, page, &touched) == 0)
    start -= page;
  return (uintptr_t)__data_start <= (uintptr_t)&errno && (uintptr_t)&errno < end &&
         add_area(snapshot, start, start, end);
}

// A local array that is never set holds zeros in a new process, and some accepted programs count on
// that. Nothing else lies as near to the stack as its limit.
static int add_stack(struct Snapshot* snapshot, uintptr_t frame) {
  // The program's name is the last thing on the stack, after its arguments.
  const uintptr_t top = getauxval(AT_EXECFN);
  const uintptr_t saved = page_end(snapshot, frame - kStackSaved);
  struct rlimit limit;
  if (top < frame || getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur > top / 2 ||
      limit.rlim_cur < top - saved + kLeastDropped + snapshot->page)
    return 0;
  return add_span(snapshot, page_end(snapshot, top - limit.rlim_cur), saved, 0) &&
         add_span(snapshot, saved, top, 1);
}

// The caller runs on another stack than the one that `frame` is in. Returns 0 if it cannot be done.
static int take_snapshot(struct Snapshot* snapshot, const void* frame) {
  memset(snapshot, 0, sizeof *snapshot);
  snapshot->page = getauxval(AT_PAGESZ);
  return add_stack(snapshot, (uintptr_t)frame) && add_heap(snapshot) &&
         add_area(snapshot, (uintptr_t)__data_start, page_end(snapshot, (uintptr_t)_edata),
                  page_end(snapshot, (uintptr_t)_end));
}

static void restore_snapshot(const struct Snapshot* snapshot) {
  syscall(SYS_brk, snapshot->heap_end);
  for (int i = 0; i < snapshot->count; ++i) {
    const struct Span span = snapshot->spans[i];
    if (span.copy != NULL) {
      memcpy(span.start, span.copy, span.size);
    } else if (span.size < kLeastDropped) {
      memset(span.start, 0, span.size);
    } else {
      syscall(SYS_madvise, span.start, span.size, MADV_DONTNEED);
    }
  }
}
// NOLINTEND(performance-no-int-to-ptr, bugprone-reserved-identifier)
