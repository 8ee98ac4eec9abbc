#include "check/exec/warm_server.hpp"

#include <cassert>

#include "core/numbers.hpp"

namespace myosu::check {

std::string WarmServer::line_for(const Request& request) {
  std::string line;
  for (const std::string& argument : request.arguments) {
    assert(count_tokens(argument) == 1);
    line.append(line.empty() ? "" : " ").append(argument);
  }
  return line + "\n";
}

std::optional<Usage> WarmServer::usage_in(std::string_view reply, double seconds) {
  const auto status = parse_number<int>(take_token(reply));
  const auto kib = parse_number<std::int64_t>(take_token(reply));
  if (!status || !kib) return {};
  return Usage{*status < 0 ? Ending::signalled : Ending::exited, std::abs(*status), seconds, *kib};
}

}  // namespace myosu::check
