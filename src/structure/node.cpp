#include "structure/node.hpp"

#include <utf8.h>

#include <charconv>

#include "check/values.hpp"

namespace myosu::structure {
namespace {

void write_lines(const Node& node, std::string& out) {
  if (node.leaf()) out.append(out.empty() || out.ends_with('\n') ? "" : " ").append(node.text);
  for (const Node& item : node.items) write_lines(item, out);
  if (node.line) out += '\n';
}

Node from_json(const Json& value) {
  if (value.is<std::string>()) return {.kind = Node::Kind::string, .text = value.text()};
  if (!value.is<Json::List>()) return {.text = check::show_value(value)};
  Node list{Node::Kind::list};
  for (const Json& item : value.list()) list.items.push_back(from_json(item));
  return list;
}

std::string to_json(const Node& node) {
  if (node.leaf()) return node.kind == Node::Kind::string ? json_string(node.text) : node.text;
  std::string text;
  for (const Node& item : node.items) text.append(text.empty() ? "" : ", ").append(to_json(item));
  return node.kind == Node::Kind::list ? "[" + text + "]" : text;
}

}  // namespace

std::optional<std::int64_t> Node::integer() const {
  constexpr std::int64_t most = 4'000'000'000'000'000'000;  // differences must not overflow
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool padded = (text.size() > 1 && text[0] == '0') || text.starts_with("-0");
  if (kind != Kind::word || error != std::errc() || stop != text.data() + text.size() || padded ||
      number > most || number < -most)
    return {};
  return number;
}

std::int64_t Node::length() const {
  return leaf() ? utf8::distance(text.begin(), text.end()) : std::ssize(items);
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

Node from_arguments(const std::string& text) {
  Node root = from_json(check::parse_arguments(text));
  root.kind = Node::Kind::tuple;
  return root;
}

std::string to_arguments(const Node& root) { return to_json(root) + "\n"; }

}  // namespace myosu::structure
