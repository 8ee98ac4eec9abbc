// The one function that the page calls in a browser.
#include "page/commands.hpp"

#include <emscripten/bind.h>

#include "browser/browser_machine.hpp"

namespace myosu::check {
namespace {

using emscripten::val;

std::string respond(const std::string& command, const std::string& request, const val& host) {
  if (command != "check") return page::answer(command, request);
  Languages languages;
  for (const char* name : {"c", "cpp"}) languages.at(name).standards = {"prelude", "bare"};
  BrowserMachine machine(host);
  ProgramBuilder programs(machine);
  const auto show = [&](const Status& status) {
    host.call<void>("show", static_cast<int>(status.phase), status.done, status.cases_run);
  };
  const auto found = [&](const std::string& report) { host.call<void>("found", report); };
  return page::run_check(request, {languages, programs, machine, machine}, {show, found});
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) { emscripten::function("respond", &respond); }

}  // namespace myosu::check
