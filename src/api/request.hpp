// The commands for a caller that has only strings.
#pragma once

#include <functional>
#include <string>

namespace myosu::api {

struct Request {
  std::string_view command;
  std::string_view game;
  std::string_view input;
  /// A JSON object: the flags in camel case, and `move` for `play`.
  std::string_view options;
  std::function<bool(const std::string& json)> on_progress;
};

/// The result as JSON, or `{"error": "..."}`.
std::string respond(const Request& request);

}  // namespace myosu::api
