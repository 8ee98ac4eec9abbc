#include "games/sets/solver.hpp"

#include <algorithm>
#include <cstring>
#include <istream>
#include <ostream>

#include "core/budget.hpp"
#include "games/sets/forms.hpp"
#include "games/sets/partition.hpp"
#include "messages/sets.hpp"

namespace myosu::sets {
namespace {

void check_range(Phrase what, int value, int high) {
  if (value < 0 || value > high) fail(say(msg::out_of_range, what, 0, high, value));
}

}  // namespace

std::vector<bool> solve(const Script& script, const Limits& limits) {
  constexpr std::size_t batch_size = 8192;
  check_range(text::largest, script.n, max_element);
  Budget budget(limits);
  Partition partition(script.n, std::ssize(script.operations));
  std::vector<bool> answers;
  for (std::span<const Operation> rest = script.operations; !rest.empty();) {
    const auto batch = rest.first(std::min(rest.size(), batch_size));
    for (const Operation& operation : batch) {
      check_range(text::element, operation.a, script.n);
      check_range(text::element, operation.b, script.n);
    }
    partition.run(batch, [&](bool together) { answers.push_back(together); });
    budget.spend(batch.size());
    rest = rest.subspan(batch.size());
  }
  return answers;
}

std::string judge_output(const std::vector<bool>& answers) {
  std::string output;
  for (const bool together : answers) output += together ? "YES\n" : "NO\n";
  return output;
}

void stream(Scanner& in, const Limits& limits, const std::function<void(std::string_view)>& write) {
  if (in.skip_blank_lines() == '{') {
    write(judge_output(solve(read(in), limits)));
    return;
  }
  Budget budget(limits);
  OperationReader reader(in);
  Partition partition(reader.n(), reader.count());
  std::string output;
  for (auto batch = reader.next(); !batch.empty(); batch = reader.next()) {
    output.resize(std::max(output.size(), 4 * batch.size()));
    std::size_t size = 0;
    partition.run(batch, [&](bool together) {
      std::memcpy(&output[size], together ? "YES\n" : "NO\n", 4);
      size += together ? 4 : 3;
    });
    write({output.data(), size});
    budget.spend(batch.size());
  }
}

void solve(std::istream& in, std::ostream& out, const Limits& limits) {
  Scanner scanner([&](char* buffer, std::size_t size) {
    if (in.read(buffer, static_cast<std::streamsize>(size)).bad()) fail(msg::stream_failed);
    return static_cast<std::size_t>(in.gcount());
  });
  stream(scanner, limits, [&](std::string_view piece) {
    if (!(out << piece)) fail(msg::stream_failed);
  });
  if (!out.flush()) fail(msg::stream_failed);
}

}  // namespace myosu::sets
