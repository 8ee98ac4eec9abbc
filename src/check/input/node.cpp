#include "check/input/node.hpp"

#include "core/numbers.hpp"

namespace myosu::structure {
namespace {

void write_lines(const Node& node, std::string& out) {
  if (node.leaf()) out.append(out.empty() || out.ends_with('\n') ? "" : " ").append(node.text);
  for (const Node& item : node.items) write_lines(item, out);
  if (node.line) out += '\n';
}

}  // namespace

std::optional<std::int64_t> Node::integer() const {
  constexpr std::int64_t most = 4'000'000'000'000'000'000;  // differences must not overflow
  const auto number = parse_number<std::int64_t>(text);
  const bool padded = (text.size() > 1 && text[0] == '0') || text.starts_with("-0");
  if (kind != Kind::word || !number || padded || *number > most || *number < -most) return {};
  return number;
}

std::size_t Node::leaves() const {
  std::size_t count = leaf() ? 1 : 0;
  for (const Node& item : items) count += item.leaves();
  return count;
}

std::string to_lines(const Node& root) {
  std::string text;
  write_lines(root, text);
  return text;
}

}  // namespace myosu::structure
