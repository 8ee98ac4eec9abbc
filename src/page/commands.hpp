// What the page asks of the engine, in a browser or through `myosu serve`. The requests and the
// replies are JSON, as web/page/check/report.ts describes them. A failure is a reply too.
#pragma once

#include "check/driver/driver.hpp"

namespace myosu::page {

struct Listener {
  std::function<void(const check::Status&)> show;
  /// Gets the report as far as it is known: the counterexample, and then the suspects.
  std::function<void(const std::string&)> found;
};

/// What `command` returns, or the reply that tells what it has thrown.
std::string with_failures_as_reply(const std::function<std::string()>& command);
/// "read", "draft" or "lint". These touch no file and start no program.
std::string answer(std::string_view command, std::string_view request);
/// It writes the programs into the current folder, so that messages name them as the page does.
/// `judge` serves where the request chooses none.
std::string run_check(std::string_view request, const check::Runtime& runtime,
                      const Listener& listener, const check::JudgeRules* judge = nullptr);

}  // namespace myosu::page
