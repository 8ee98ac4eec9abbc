#include "games/sets/forms.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "messages/sets.hpp"

namespace myosu::sets {
namespace {

constexpr std::int64_t batch_size = 8192;
constexpr std::uint64_t each_byte = 0x0101010101010101;

// Reads a number of up to nine digits, the first eight at once. Returns -1 if there is no digit.
// Nine bytes must be readable.
int read_digits(const char*& at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  word ^= '0' * each_byte;
  // The top bit of each byte that is now over 9. A carry can only spoil bytes after the first.
  const std::uint64_t others = ((word + 0x76 * each_byte) | word) & 0x80 * each_byte;
  const int digits = std::countr_zero(others) / 8;
  if (digits == 0) return -1;
  word <<= 64 - 8 * digits;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  int value = static_cast<int>((word * 10000 + (word >> 32)) & 0xFFFFFFFF);
  at += digits;
  if (digits == 8 && *at >= '0' && *at <= '9') value = value * 10 + (*at++ - '0');
  return value;
}

Script read_object(Scanner& in) {
  static constexpr std::array<std::string_view, 2> keys{"n", "operations"};
  Script script;
  Json highest{std::int64_t{0}};  // "n" may come after the operations
  const auto add = [&](const Json& item) {
    const Json::List& parts = item.list(3, text::an_operation);
    const auto element = [&](const Json& json) {
      const int value = json.number(text::element, 0, max_element);
      if (value > std::get<std::int64_t>(highest.data)) highest = json;
      return value;
    };
    script.operations.push_back(
        {parts[0].number(text::kind, 0, 1) == 1, element(parts[1]), element(parts[2])});
  };
  const Json json = read_json(in, {keys, 16, "operations", add});
  script.n = json.at("n").number(text::largest, 0, max_element);
  std::ignore = json.at("operations").list();
  std::ignore = highest.number(text::element, 0, script.n);
  return script;
}

}  // namespace

OperationReader::OperationReader(Scanner& in) : in_(in) {
  in.skip_blank_lines();
  n_ = static_cast<int>(in.number(text::largest, 0, max_element));
  count_ = in.number(text::count, 0, 999'999'999'999'999'999);
  in.expect_line_end();
  batch_.resize(static_cast<std::size_t>(std::min(count_, batch_size)));
}

// The fast path takes lines of the form `k a b`, and leaves any other to the scanner.
std::size_t OperationReader::read_clean_lines(std::size_t most) {
  constexpr std::ptrdiff_t longest_line = 32;
  const std::string_view window = in_.window();
  const char* line = window.data();
  const auto n = static_cast<unsigned>(n_);
  std::size_t count = 0;
  while (count < most && window.data() + window.size() - line >= longest_line) {
    if ((line[0] | 1) != '1' || line[1] != ' ') break;
    const char* at = line + 2;
    const int a = read_digits(at);
    if (*at++ != ' ') break;
    const int b = read_digits(at);
    if (*at != '\n') [[unlikely]] {
      if (*at == ' ') ++at;
      if (*at == '\r') ++at;
      if (*at != '\n') break;
    }
    if (static_cast<unsigned>(a) > n || static_cast<unsigned>(b) > n) break;
    batch_[count++] = {line[0] == '1', a, b};
    line = at + 1;
  }
  in_.skip(static_cast<std::size_t>(line - window.data()), static_cast<std::int64_t>(count));
  return count;
}

std::span<const Operation> OperationReader::next() {
  const bool more = in_.skip_blank_lines() != Scanner::end;
  if (more && done_ == count_) fail(in_.place(), say(text::too_many, count_));
  if (!more && done_ < count_) fail(in_.place(), say(text::too_few, done_, count_));
  if (!more) return {};
  std::size_t count =
      read_clean_lines(static_cast<std::size_t>(std::min(count_ - done_, batch_size)));
  if (count == 0) {
    const auto number = [&](Phrase what, int high) {
      return static_cast<int>(in_.number(what, 0, high));
    };
    batch_[count++] = {number(text::kind, 1) == 1, number(text::element, n_),
                       number(text::element, n_)};
    in_.expect_line_end();
  }
  done_ += static_cast<std::int64_t>(count);
  return std::span(batch_).first(count);
}

Script read(Scanner& in) {
  if (in.skip_blank_lines() == '{') return read_object(in);
  OperationReader reader(in);
  Script script{reader.n()};
  for (auto batch = reader.next(); !batch.empty(); batch = reader.next()) {
    script.operations.insert(script.operations.end(), batch.begin(), batch.end());
  }
  return script;
}

Script parse(std::string_view text) {
  Scanner in(text);
  return read(in);
}

void write(const Script& script, JsonWriter& out) {
  out.field("n", script.n);
  out.key("operations").list(script.operations, [&](const Operation& operation) {
    out.value(std::array{operation.query ? 1 : 0, operation.a, operation.b});
  });
}

std::string judge_input(const Script& script) {
  std::string input =
      std::to_string(script.n) + " " + std::to_string(script.operations.size()) + "\n";
  for (const auto& [query, a, b] : script.operations) {
    input.append(query ? "1 " : "0 ")
        .append(std::to_string(a))
        .append(" ")
        .append(std::to_string(b))
        .append("\n");
  }
  return input;
}

}  // namespace myosu::sets
