// Linked into C and C++ programs on Windows. The runtime's own handler of a full stack can need
// more than is left of it, and the exit code is then lost. windows.h would double the time to
// compile.
#ifdef __cplusplus
extern "C" {
#endif

typedef int(__attribute__((stdcall)) * Handler)(unsigned**);
__attribute__((stdcall)) void* AddVectoredExceptionHandler(unsigned first, Handler handler);
__attribute__((stdcall)) void* GetCurrentProcess(void);
__attribute__((stdcall)) int TerminateProcess(void* process, unsigned code);

#ifdef __cplusplus
}
#endif

// The exception's code comes first in its record.
__attribute__((stdcall)) static int on_exception(unsigned** record) {
  const unsigned stack_overflow = 0xC00000FD;
  if (**record == stack_overflow) TerminateProcess(GetCurrentProcess(), stack_overflow);
  return 0;
}

__attribute__((constructor)) static void watch_stack(void) {
  AddVectoredExceptionHandler(1, on_exception);
}
