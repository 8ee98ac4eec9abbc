// How a judge runs each language: one table, which `--judge FILE` overrides.
#pragma once

#include <array>
#include <optional>

#include "check/process.hpp"

namespace myosu::check {

enum class Tongue : std::uint8_t { c, cpp, java, python, javascript };

struct Toolchain {
  Tongue tongue;
  std::string name;
  Words extensions;
  std::string package;  ///< Debian's
  Words programs;       ///< the first one found is used
  Words standards;      ///< C and C++: tried in turn, as a learner would pick among the judge's
  Words flags;          ///< of the compiler for C and C++, and of the runtime for the rest
  // Allowances, for programs that read standard input.
  double time_factor = 1;
  double extra_seconds = 0;
  double memory_factor = 1;
  double extra_mib = 0;

  [[nodiscard]] bool native() const { return tongue == Tongue::c || tongue == Tongue::cpp; }
  [[nodiscard]] RunLimits allow(RunLimits limits) const;
  /// Throws Error, with how to install it, if it is missing.
  [[nodiscard]] Path locate(const Words& names) const;
};

class Toolchains {
 public:
  Toolchains();
  void override_from(const Path& yaml);
  /// By the file's extension. Null if the language is not supported.
  [[nodiscard]] const Toolchain* of(const Path& source) const;

 private:
  std::array<Toolchain, 5> table_;
};

}  // namespace myosu::check
