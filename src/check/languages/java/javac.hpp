// Java's compiler, which stays started between builds, and Myosu's own classes, which it makes
// once.
#pragma once

#include "check/languages/build.hpp"

namespace myosu::check {

class Javac {
 public:
  /// `java` is the runtime that the classes are for.
  Javac(Build& build, const Path& java);

  [[nodiscard]] const Path& program() const { return javac_; }
  /// Compiles the build's copy of the source into its `out`, with these flags besides the usual.
  Outcome try_compile(const Strings& flags) const;
  /// The same with none. Throws CompileError unless it succeeds.
  void compile() const;
  /// Puts the warm server and the harness into the build's `out`.
  void add_own_classes() const;
  /// That copy with checks on its arithmetic. Throws CompileError.
  [[nodiscard]] std::string with_overflow_checks() const;

 private:
  [[nodiscard]] Strings cold_words(const Path& out, const Strings& more) const;
  [[nodiscard]] Strings java_words(const Path& classes, const std::string& main) const;
  /// These two need the warm compiler's mutex.
  [[nodiscard]] Path own_classes() const;
  [[nodiscard]] std::optional<Outcome> run_warm(const Strings& words) const;
  [[nodiscard]] std::optional<Outcome> compile_warm(const Strings& flags) const;

  Build& build_;
  Path java_;
  Path javac_;
};

}  // namespace myosu::check
