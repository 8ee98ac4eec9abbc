// The one function that JavaScript calls.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "api/request.hpp"

namespace {

std::string call(const std::string& command, const std::string& game, const std::string& input,
                 const std::string& options, const emscripten::val& on_progress) {
  std::function<bool(const std::string&)> report;
  if (!on_progress.isUndefined())
    report = [&](const std::string& json) { return on_progress(json).as<bool>(); };
  const myosu::api::Request request{command, game, input, options, report};
  static myosu::api::Stepper stepper;
  return command == "tour" || command == "step" ? stepper.respond(request) : respond(request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(myosu) { emscripten::function("call", &call); }
