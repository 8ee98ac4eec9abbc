// The commands for a caller that has only strings.
#pragma once

#include "games/game.hpp"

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

/// Explains one position a step at a time, with no step left out. It is solved only once.
class Stepper {
 public:
  /// As `respond`, for the commands "tour", which gives the answer and the count of steps, and
  /// "step", which takes the option `step`.
  std::string respond(const Request& request);

 private:
  std::string game_;
  std::string input_;
  std::unique_ptr<Position> position_;
  render::Tour tour_;
  /// Of the request in hand. The tour's search reports to it for as long as the tour lasts.
  const Request* request_ = nullptr;
};

}  // namespace myosu::api
