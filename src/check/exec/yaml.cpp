#include "check/exec/yaml.hpp"

#include <yaml.h>

#include <algorithm>
#include <memory>

#include "core/numbers.hpp"
#include "messages/check.hpp"

namespace myosu {
namespace {

Place place_of(const yaml_mark_t& mark) {
  return {static_cast<std::int64_t>(mark.line) + 1, static_cast<std::int64_t>(mark.column) + 1};
}

class Converter {
 public:
  explicit Converter(yaml_document_t& document) : document_(document) {}

  // Aliases can make a small file stand for a huge or an endless tree.
  Json convert(const yaml_node_t& node, int depth) {
    constexpr int most_depth = 64;
    constexpr std::size_t most_values = 100'000;
    Json value{nullptr, place_of(node.start_mark)};
    if (depth > most_depth || ++values_ > most_values) fail(value.place, check::text::yaml_too_big);
    const auto child = [&](int id) {
      return convert(*yaml_document_get_node(&document_, id), depth + 1);
    };
    if (node.type == YAML_SCALAR_NODE) {
      const auto& scalar = node.data.scalar;
      std::string text(scalar.value, scalar.value + scalar.length);
      if (scalar.style != YAML_PLAIN_SCALAR_STYLE ||
          (!text.empty() && text != "~" && text != "null"))
        value.data = std::move(text);
    } else if (node.type == YAML_SEQUENCE_NODE) {
      Json::List list;
      for (const int id : std::span(node.data.sequence.items.start, node.data.sequence.items.top))
        list.push_back(child(id));
      value.data = std::move(list);
    } else {
      Json::Object object;
      for (const auto& pair : std::span(node.data.mapping.pairs.start, node.data.mapping.pairs.top))
        object.push_back({child(pair.key).text(), child(pair.value)});
      value.data = std::move(object);
    }
    return value;
  }

 private:
  yaml_document_t& document_;
  std::size_t values_ = 0;
};

Json parse_yaml(const std::string& text) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> parser_owner(&parser,
                                                                              yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());
  yaml_document_t document;
  if (yaml_parser_load(&parser, &document) == 0) {
    fail(place_of(parser.problem_mark),
         parser.error == YAML_READER_ERROR || parser.problem == nullptr ? Sentence(msg::not_utf8)
                                                                        : Sentence(parser.problem));
  }
  const std::unique_ptr<yaml_document_t, void (*)(yaml_document_t*)> document_owner(
      &document, yaml_document_delete);
  const yaml_node_t* root = yaml_document_get_root_node(&document);
  return root != nullptr ? Converter(document).convert(*root, 0) : Json{};
}

}  // namespace

void read_yaml(const Path& file, const std::function<void(const Json&)>& take) {
  const std::string text = read_file(file, 1);
  try {
    const Json root = parse_yaml(text);
    take({yaml_mapping(root), root.place});
  } catch (const Error& error) {
    fail(say(msg::cannot_read, printable(file.string()), to_sentence(error)));
  }
}

const Json::Object& yaml_mapping(const Json& value) {
  static const Json::Object empty;
  if (value.is<std::nullptr_t>()) return empty;
  if (!value.is<Json::Object>()) value.fail_expecting(check::text::a_mapping);
  return std::get<Json::Object>(value.data);
}

double yaml_number(const Json& value, double low, double high) {
  const auto number = value.is<std::string>() ? parse_number<double>(value.text()) : std::nullopt;
  if (!number || *number < low || *number > high)
    value.fail_expecting(say(check::text::a_number_from, json_number(low), json_number(high)));
  return *number;
}

bool yaml_boolean(const Json& value) {
  std::string word = value.is<std::string>() ? value.text() : "no";
  std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::tolower(c); });
  const bool yes = word == "true" || word == "yes" || word == "on" || word == "y";
  if (!yes && word != "false" && word != "no" && word != "off" && word != "n")
    value.fail_expecting(msg::a_boolean);
  return yes;
}

}  // namespace myosu
