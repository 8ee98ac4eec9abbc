// The ways in which a check can stop that are no fault of the user's program. An illegal input is
// a plain Error. These are not Errors, so that code which passes over illegal inputs cannot hide
// them.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check {

class CheckFailure : public std::exception {
 public:
  explicit CheckFailure(const Sentence& why) : error_(to_error(why)) {}
  [[nodiscard]] const char* what() const noexcept override { return error_.what(); }
  [[nodiscard]] Sentence why() const { return to_sentence(error_); }

 private:
  Error error_;
};

/// A reference, generator, validator, checker or supplied case is broken.
struct HelperError : CheckFailure {
  using CheckFailure::CheckFailure;
};

/// This machine cannot do the work: a full disk, a low ulimit, a missing toolchain.
struct MachineError : CheckFailure {
  using CheckFailure::CheckFailure;
};

/// The program asked for what a judge has and this machine lacks, such as a module.
struct Unavailable : MachineError {
  using MachineError::MachineError;
};

/// Unwinds a job whose result is no longer wanted, and the whole check after Ctrl-C.
struct Cancelled : std::exception {};

}  // namespace myosu::check
