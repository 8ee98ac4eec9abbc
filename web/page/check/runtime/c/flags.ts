// For all that is compiled for the page, when the site is built and in the browser.
export const COMMON_FLAGS = [
  "-w",
  "-fno-caret-diagnostics",
  "-isystem",
  "/myosu/include",
  "-D_GNU_SOURCE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_GETPID",
  // gcc keeps an endless loop, and clang would take it out.
  "-fno-finite-loops",
];

export const C_FLAGS = [
  "-std=gnu11",
  "-fgnu89-inline",
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "return-mismatch"]
    .concat("incompatible-pointer-types", "incompatible-function-pointer-types")
    .map((warning) => `-Wno-${warning}`),
];

export const CPP_FLAGS = [
  "-fignore-exceptions",
  "-fno-strict-return",
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-Wno-non-pod-varargs",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

/** What c/prelude.hpp is precompiled with. */
export const PRELUDE_FLAGS = [
  "-std=gnu++20",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
