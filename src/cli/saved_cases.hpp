// Counterexamples on disk: as NAME.in and NAME.out for the user, and remembered for the next check.
#pragma once

#include "engine/check.hpp"
#include "exec/user_files.hpp"
#include "problems/parts.hpp"

namespace myosu::cli {

/// Returns the path of the input. Throws Error if it cannot.
std::string save_case(const check::Finding& fault, const Path& stem, UserFiles& files);
/// The same in the user's state folder, which holds the latest few. Nothing if that cannot be
/// written.
std::optional<std::string> keep_case(const check::Finding& fault);

/// One problem's latest counterexamples. docs/check.md describes the files. A folder that cannot be
/// read or written only means that nothing is remembered.
class Memory {
 public:
  /// `game` is empty unless the problem is one.
  Memory(std::string_view game, const problems::Parts& parts);

  /// The latest first.
  [[nodiscard]] std::vector<check::Remembered> recall() const;
  void remember(const check::Finding& fault) const;

 private:
  Path folder_;
  std::string voucher_;  // stands for all that vouches for an input
  bool validates_;
  bool guesses_;
};

}  // namespace myosu::cli
