#include "check/languages/probe.hpp"

#include "check/syntax/parts.hpp"
#include "check/syntax/rewriting.hpp"
#include "core/numbers.hpp"

namespace myosu::check {

std::vector<int> marks_in(std::string_view standard_error) {
  constexpr std::string_view sign = "@myosu ";
  std::vector<int> marks;
  for (const std::string_view line : lines_of(standard_error)) {
    const std::size_t at = line.rfind(sign);
    if (const auto mark =
            at == line.npos ? std::nullopt : parse_number<int>(line.substr(at + sign.size())))
      marks.push_back(*mark);
  }
  return marks;
}

std::string with_marked_branches(const syntax::Tree& tree, std::string_view function) {
  constexpr int most_branches = 500;  // the probes keep two counts for each
  syntax::Insertions marks;
  int number = 0;
  for (const syntax::Node branch : tree.all(syntax::Role::branch)) {
    if (const syntax::Node condition = condition_of(branch); condition && number < most_branches)
      marks.wrap(condition, " " + std::string(function) + "(" + std::to_string(number++) + ", (",
                 tree.grammar.indented ? "))" : ") ? 1 : 0)");
  }
  return marks.applied_to(tree.text);
}

}  // namespace myosu::check
