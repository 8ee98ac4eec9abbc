// Stands before a C or C++ source, and gives it what it has at a judge.
//
// An undeclared function works there, and here it would be called with the wrong signature.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
char* gets(char*);
int myosu_printf(const char*, ...);
int myosu_sprintf(char*, const char*, ...);
void myosu_undefined(const char*);
#ifdef __cplusplus
}

namespace std {
using ::myosu_printf;
using ::myosu_sprintf;
}  // namespace std

#ifdef _LIBCPP_HARDENING_MODE
inline void myosu_assertion([[maybe_unused]] const char* what) {
#ifdef MYOSU_SANITIZED
  myosu_undefined(what);
#endif
}
#endif
#else
#define myosu_slot(value) \
  _Generic(0 ? (value) : (value), int: myosu_signed, long: myosu_signed, unsigned: myosu_unsigned, \
           unsigned long: myosu_unsigned, long long: myosu_signed, \
           unsigned long long: myosu_unsigned, float: myosu_real, double: myosu_real, \
           long double: myosu_long_real, default: myosu_pointer)(value)
static inline long long myosu_signed(long long value) { return value; }
static inline long long myosu_unsigned(unsigned long long value) { return (long long)value; }
static inline double myosu_real(double value) { return value; }
static inline long double myosu_long_real(long double value) { return value; }
static inline long long myosu_pointer(const void* value) { return (unsigned long)value; }
#endif

// At a judge every integer argument takes 64 bits, so a "%d" for a long long does not shift the rest.
#define MYOSU_PARENTHESES ()
#define MYOSU_SLOTS_AGAIN() MYOSU_SLOTS
#define MYOSU_SLOTS(first, ...) \
  , myosu_slot((first)) __VA_OPT__(MYOSU_SLOTS_AGAIN MYOSU_PARENTHESES(__VA_ARGS__))
#define MYOSU_SCAN_4(...) MYOSU_SCAN(MYOSU_SCAN(MYOSU_SCAN(MYOSU_SCAN(__VA_ARGS__))))
#define MYOSU_SCAN(...) __VA_ARGS__
#define MYOSU_ALL(...) \
  __VA_OPT__(MYOSU_SCAN_4(MYOSU_SCAN_4(MYOSU_SCAN_4(MYOSU_SCAN_4(MYOSU_SLOTS(__VA_ARGS__))))))
#define printf(format, ...) myosu_printf(format MYOSU_ALL(__VA_ARGS__))
#define sprintf(text, format, ...) myosu_sprintf(text, format MYOSU_ALL(__VA_ARGS__))
