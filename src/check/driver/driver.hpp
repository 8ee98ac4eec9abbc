// The one way into `check`, for the command line and the page.
#pragma once

#include "check/driver/request.hpp"
#include "check/languages/program_builder.hpp"

namespace myosu::check {

/// Where programs are built and run. It can serve one check after another.
struct Runtime {
  const Languages& languages;
  ProgramBuilder& programs;
  Scheduler& scheduler;
  const Clock& clock;
  /// Nothing if no sandbox is wanted.
  std::optional<Barred> sandbox;

  /// An edit can make a program do what its author never let it do.
  [[nodiscard]] bool runs_edits() const { return !sandbox || sandbox->write; }
  /// What is not barred although a sandbox is wanted. Empty if there is nothing.
  [[nodiscard]] Sentence gaps() const { return sandbox ? sandbox->gaps() : Sentence(); }
};

/// A program that does not compile gets a report too. Throws Error for a bad request, HelperError,
/// MachineError and Cancelled.
Report check_program(const CheckRequest& request, const Runtime& runtime);

}  // namespace myosu::check
