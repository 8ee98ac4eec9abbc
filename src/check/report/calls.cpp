#include "check/report/calls.hpp"

#include "messages/calls.hpp"

namespace myosu::check {
namespace {

void add_tree(const Sentence& name, const Value& list, int width, std::vector<Drawing>& drawings) {
  constexpr std::size_t most_nodes = 40;
  constexpr std::int64_t deepest = 9;
  const std::optional<BinaryTree> tree = BinaryTree::of(list);
  if (!tree || tree->nodes.size() < 2 || tree->nodes.size() > most_nodes ||
      tree->nodes.back().depth > deepest)
    return;
  std::string drawn = tree->drawing();
  if (std::ranges::all_of(lines_of(drawn),
                          [&](std::string_view line) { return std::ssize(line) + 2 <= width; }))
    drawings.push_back({say(text::tree_named, name), std::move(drawn), *tree});
}

}  // namespace

std::vector<Drawing> trees_in_input(const Finding& fault, const Signature& signature, int width) {
  const Method& entry = signature.entry();
  std::vector<Drawing> drawings;
  if (std::ranges::none_of(entry.parameters, &Shape::is_tree)) return drawings;
  const Value whole = parse_arguments(fault.test.input);
  const Value& arguments = signature.is_design() ? *calls_in(whole).at(0).arguments : whole;
  for (std::size_t i = 0; i < std::min(entry.parameters.size(), arguments.items.size()); ++i) {
    const std::string name = printable(entry.name_of(i));
    if (entry.parameters[i].is_tree())
      add_tree(name.empty() ? say(text::argument_number, i + 1) : name, arguments.items[i], width,
               drawings);
  }
  return drawings;
}

std::vector<Drawing> trees_in_answers(const Finding& fault, const Signature& signature, int width) {
  const Method& entry = signature.entry();
  const bool in_place = entry.result.kind == Shape::Kind::nothing && !entry.parameters.empty();
  std::vector<Drawing> drawings;
  if (signature.is_design() || !(in_place ? entry.parameters[0] : entry.result).is_tree())
    return drawings;
  add_tree(text::right_answer, parse_value(fault.test.expected).value_or(Value()), width, drawings);
  add_tree(text::own_answer, parse_value(fault.trial.actual).value_or(Value()), width, drawings);
  return drawings;
}

Sentence first_wrong_call(const Finding& fault, Comparison comparison) {
  constexpr std::size_t most_bytes = 60;
  const auto shown = [&](const std::string& text) {
    return printable(text.substr(0, most_bytes)) + (text.size() > most_bytes ? "…" : "");
  };
  const Value arguments = parse_arguments(fault.test.input);
  const std::vector<MethodCall> calls = calls_in(arguments);
  const Value want = parse_value(fault.test.expected).value_or(Value());
  const Value got = parse_value(fault.trial.actual).value_or(Value());
  comparison.has_parts = false;
  for (std::size_t i = 0; i < std::min({calls.size(), want.items.size(), got.items.size()}); ++i) {
    const std::string right = show_value(want.items[i]);
    const std::string own = show_value(got.items[i]);
    if (comparison.same(right, own)) continue;
    const std::string list = show_value(*calls[i].arguments);
    return say(text::first_wrong_call, i + 1,
               shown(std::string(calls[i].name) + "(" + list.substr(1, list.size() - 2) + ")"),
               shown(right), shown(own));
  }
  return {};
}

}  // namespace myosu::check
