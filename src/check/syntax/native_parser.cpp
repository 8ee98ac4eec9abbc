#include <tree_sitter/api.h>

#include <array>
#include <chrono>
#include <memory>

#include "check/syntax/parser.hpp"
#include "messages/check.hpp"

extern "C" const TSLanguage *tree_sitter_c(), *tree_sitter_cpp(), *tree_sitter_java(),
    *tree_sitter_javascript(), *tree_sitter_python();

namespace myosu::syntax {
namespace {

using Clock = std::chrono::steady_clock;

// Recovering from errors can take long on text that is no program at all.
TSTree* parse_in_time(TSParser* parser, std::string_view text) {
  constexpr std::chrono::seconds patience{20};
  Clock::time_point deadline = Clock::now() + patience;
  const auto read = [](void* all, std::uint32_t from, TSPoint, std::uint32_t* size) {
    const std::string_view whole = *static_cast<std::string_view*>(all);
    const std::string_view rest = whole.substr(std::min<std::size_t>(from, whole.size()));
    *size = rest.size();
    return rest.data();
  };
  const auto is_late = [](TSParseState* state) {
    return Clock::now() > *static_cast<Clock::time_point*>(state->payload);
  };
  return ts_parser_parse_with_options(parser, nullptr, {&text, read, TSInputEncodingUTF8},
                                      {&deadline, is_late});
}

}  // namespace

std::vector<ParsedNode> parse(Dialect dialect, const std::string& text) {
  static constexpr std::array languages{tree_sitter_c, tree_sitter_cpp, tree_sitter_java,
                                        tree_sitter_javascript, tree_sitter_python};
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(),
                                                                      ts_parser_delete);
  ts_parser_set_language(parser.get(), languages.at(static_cast<std::size_t>(dialect))());
  const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree(parse_in_time(parser.get(), text),
                                                                ts_tree_delete);
  if (!tree) fail(check::text::unparsable);
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
  std::vector<ParsedNode> nodes;
  int parent = -1;
  do {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    nodes.push_back({ts_node_type(node), field != nullptr ? field : "", ts_node_start_byte(node),
                     ts_node_end_byte(node), parent, ts_node_is_named(node),
                     ts_node_is_missing(node)});
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      parent = static_cast<int>(nodes.size()) - 1;
      continue;
    }
    while (!ts_tree_cursor_goto_next_sibling(&cursor) && ts_tree_cursor_goto_parent(&cursor))
      parent = nodes[parent].parent;
  } while (parent >= 0);
  ts_tree_cursor_delete(&cursor);
  return nodes;
}

}  // namespace myosu::syntax
