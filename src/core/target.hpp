// The system that this is built for, where only a value or a flag depends on it.
#pragma once

namespace myosu {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

#ifdef __APPLE__
inline constexpr bool on_macos = true;
#else
inline constexpr bool on_macos = false;
#endif

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

#if defined(__wasm__) && !defined(__wasm_simd128__)
inline constexpr bool has_simd = false;
#else
inline constexpr bool has_simd = true;
#endif

}  // namespace myosu
