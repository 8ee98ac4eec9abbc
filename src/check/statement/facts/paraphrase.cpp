#include "check/statement/facts/paraphrase.hpp"

#include <regex>
#include <utility>

namespace myosu::statement {
namespace {

using check::contains;

std::regex pattern_of(const char* text) { return std::regex(text, std::regex::icase); }

}  // namespace

Paraphraser::Paraphraser(const check::Signature& signature)
    : lacks_call_count_(signature.is_design()) {
  for (const check::Method& method : signature.methods) {
    for (std::size_t i = 0; i < method.parameters.size(); ++i) {
      const check::Shape shape = method.parameters[i];
      const std::string name = method.name_of(i);
      arguments_.push_back(name);
      if (shape.has_nodes() && shape.kind != check::Shape::Kind::tree_node && !name.empty())
        nodes_.push_back({name, name + (shape.depth > 0 ? "[i]" : ""), shape.is_tree()});
    }
  }
}

Strings Paraphraser::for_each(const std::string& words, const std::string& before,
                              const std::string& after) const {
  const std::vector<std::string_view> said = check::tokens_of(words);
  const auto has = [&](std::string_view word) { return std::ranges::count(said, word) > 0; };
  Strings named;
  Strings all;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    std::string sentence = before;
    all.push_back(sentence.append(nodes_[i].list).append(after));
    if (has(nodes_[i].name) || (i < 2 && has(i == 0 ? "first" : "second")))
      named.push_back(all.back());
  }
  return named.empty() ? all : named;
}

// A later bound is on the calls of one method, and stays unread.
Strings Paraphraser::of_calls(const std::string& sentence) {
  static const std::regex most = pattern_of(
      R"(at most ([\d ,×*^]*\d) (?:\w+ )?(?:calls|operations|times)|calls.* (?:at most|not exceed) ([\d ,×*^]*\d))");
  std::smatch match;
  if (!lacks_call_count_ || !std::regex_search(sentence, match, most)) return {};
  lacks_call_count_ = false;
  return {"1 ≤ " + std::string(call_count) + " ≤ " + match.str(1) + match.str(2)};
}

Strings Paraphraser::of_multiple(const std::string& sentence) {
  static const std::regex product = pattern_of(R"(^(\w+\.length) =+ (\d+) ?[×*]* ?([a-z])$)");
  static const std::regex bounds = pattern_of(R"(^(\d+) (?:≤|<=) ([a-z]) (?:≤|<=) ([\d ×*^]+)$)");
  std::smatch match;
  if (std::regex_search(sentence, match, product) &&
      std::ranges::count(arguments_, match[3]) == 0) {
    multiple_ = {match[1], match[2], match[3]};
    return {multiple_.length + " is a multiple of " + multiple_.factor};
  }
  if (!std::regex_search(sentence, match, bounds) || match[2] != multiple_.name) return {};
  const std::string times = multiple_.factor + " × ";
  return {times + match.str(1) + " ≤ " + multiple_.length + " ≤ " + times + match.str(3)};
}

// A tree's values count from left to right, so those of a search tree are sorted.
Strings Paraphraser::of_order(const std::string& sentence) const {
  static const std::regex search_tree =
      pattern_of(R"((given|guaranteed|is a|are|of a)[\w ]* (binary search trees?|bsts?)\b)");
  static const std::regex sorted =
      pattern_of(R"((given|guaranteed|both|each|^the list)[\w -]* (sorted|ascending))");
  static const std::regex asks =
      pattern_of(R"(\b(determine|if|whether|not|unsorted|absolute values)\b)");
  const bool trees = nodes_[0].is_tree;
  std::smatch match;
  if (!std::regex_search(sentence, match, trees ? search_tree : sorted) ||
      std::regex_search(match.prefix().str() + match.str(), asks))
    return {};
  return for_each(
      "", "", trees ? " is sorted in strictly increasing order" : " is sorted in ascending order");
}

Strings Paraphraser::sentences_for(const std::string& sentence, Section section) {
  constexpr std::size_t longest = 400;
  if (sentence.size() > longest || section == Section::output) return {};
  if (Strings calls = section == Section::story ? Strings() : of_calls(sentence); !calls.empty())
    return calls;
  if (arguments_.empty()) return {};
  if (Strings multiple = of_multiple(sentence); !multiple.empty() || nodes_.empty())
    return multiple;
  if (Strings order = of_order(sentence); !order.empty() || section == Section::story) return order;

  static const std::regex size = pattern_of(
      R"((?:the )?(?:total )?(?:number of (?:the )?nodes|length of (?:the|each) (?:linked )?list)([\w' -]*?)(?= (?:is|are|will|would|does|can|≤|<)))");
  static const std::regex alias = pattern_of(R"(^ (?:is|will be) (?:in the )?([a-z]{1,3})\.?$)");
  static const std::regex value = pattern_of(
      R"((\w+)\.val(?:ue)?\b|(?:each|every) node's value|(?:the )?values? of (?:each|every) node)");
  static const std::regex unique =
      pattern_of(R"((val|keys).* (unique|distinct)|(unique|distinct) val)");
  std::smatch match;
  if (std::regex_search(sentence, match, size)) {
    const std::string rest = match.suffix();
    if (std::smatch name; std::regex_search(rest, name, alias))
      return for_each(match[1], name.str(1) + " = ", ".length");
    return for_each(match[1], match.prefix(), ".length" + rest);
  }
  const std::string lower = check::lower_case(sentence);
  if (std::regex_search(sentence, unique) && !contains(lower, " not ") &&
      (contains(lower, "node") || contains(lower, "tree") || contains(lower, "linked")))
    return for_each("", "All the values of ", " are unique");
  if (!contains(sentence, "≠") && std::regex_search(sentence, match, value))
    return for_each(match[1], match.prefix(), "[i]" + match.suffix().str());
  if (contains(lower, "not empty") || contains(lower, "non-empty"))
    return for_each("", "1 ≤ ", ".length");
  return {};
}

}  // namespace myosu::statement
