// What the sandbox has refused the programs of one check. No program is blamed for a failure that a
// refusal may have caused.
#pragma once

#include <map>
#include <mutex>

#include "check/languages/source.hpp"

namespace myosu::check {

/// Called from several threads at once.
class Refusals {
 public:
  /// With no sandbox, a "Permission denied" is the program's own affair.
  explicit Refusals(bool confined) : confined_(confined) {}

  /// Notes the refusals of a run. Returns why there can be no verdict, if they may have ended it.
  std::optional<Sentence> after_run(const Source& source, bool helper, const Outcome& outcome);
  /// The same for a compiler that has failed.
  [[nodiscard]] std::optional<Sentence> after_compile(const Source& source,
                                                      const Outcome& outcome) const;

  [[nodiscard]] std::vector<Sentence> notes() const;
  /// If so, a program may have given another answer than it would have.
  [[nodiscard]] bool any_read() const;
  void clear();

 private:
  bool confined_;
  mutable std::mutex mutex_;
  /// For each source: true once a run has ended cleanly in spite of it.
  std::map<std::pair<std::string, Refusal>, bool> survived_;
};

}  // namespace myosu::check
