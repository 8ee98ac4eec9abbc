#include "check/spec/generate/cases.hpp"

#include <deque>
#include <set>

#include "check/spec/model/constraints.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/shrink/edits.hpp"

namespace myosu::format {
void require_cases(const Format& format) {
  constexpr int styles = 60;
  int stuck = 0;
  for (int i = 0; i < styles; ++i) {
    Random random(i);
    if (build_case(format, random_style(random, i < styles / 2 ? 0 : 0.7), random, 12, &stuck))
      return;
  }
  fail_for_no_case(format, stuck);
}

void fail_for_no_case(const Format& format, int line) {
  fail_at(format, std::max(line, 1), say(text::none_made, Style::most_cells));
}

// Breadth first. A script's children raise one step at or after its last, so each comes once.
Strings tiny_cases(const Format& format, std::size_t most, bool* complete) {
  constexpr std::size_t most_bytes = 300'000;
  const std::size_t most_scripts = 8 * most;
  Strings cases;
  std::set<std::string> seen;
  std::size_t bytes = 0;
  std::deque<std::vector<int>> scripts(1);
  std::size_t queued = 1;
  for (; !scripts.empty() && cases.size() < most && bytes < most_bytes; scripts.pop_front()) {
    std::vector<int>& script = scripts.front();
    std::vector<int> choices;
    Random random(queued);
    const Style style{.sizes = Style::Sizes::smallest,
                      .value_reach = 1,
                      .many = false,
                      .script = &script,
                      .choices = &choices};
    const auto made = build_case(format, style, random, 1);
    if (made && seen.insert(*made).second) cases.push_back(*made);
    bytes += made ? made->size() : choices.size();
    for (std::size_t at = script.empty() ? 0 : script.size() - 1;
         at < choices.size() && queued < most_scripts; ++at) {
      std::vector<int> child = script;
      child.resize(at + 1);
      if (++child[at] >= choices[at]) continue;
      scripts.push_back(std::move(child));
      ++queued;
    }
  }
  // A block with no stated number of rounds may have any number.
  const bool endless = std::ranges::any_of(format.scopes, [&](const Scope& scope) {
    return scope.closing && format.variables[scope.owner].name.empty();
  });
  if (complete != nullptr) *complete = scripts.empty() && queued < most_scripts && !endless;
  return cases;
}

Style random_style(Random& random, double reach) {
  constexpr std::array<std::int64_t, 10> sizes{3, 4, 5, 6, 8, 10, 15, 30, 100, 300};
  constexpr std::array<Wide, 10> values{2, 4, 9, 9, 20, 100, 1000, infinite, infinite, infinite};
  const int choices = 3 + static_cast<int>(reach * (sizes.size() - 3));
  Style style{.size_reach = sizes.at(random.below(choices)),
              .value_reach = values.at(random.below(choices))};
  style.cells = std::min<std::int64_t>(20 * style.size_reach * style.size_reach, 10'000);
  style.many = random.percent(50);
  return style;
}

std::optional<std::string> mutant_of(const Format& format, const std::string& input, Style style,
                                     Random& random) {
  auto read = read_input(format, input);
  Data* model = std::get_if<Data>(&read);
  if (model == nullptr) return {};
  const bool reshaped = random.percent(40) && reshape_at_random(format, *model, random);
  const auto values = static_cast<int>(std::min<std::size_t>(count_cells(*model), 1000));
  style.model = model;
  style.changes = reshaped && random.percent(50)
                      ? 0
                      : std::max(random.pick(std::array{1000, 1500, 3000}) / values, 1);
  return build_case(format, style, random, 3);
}

}  // namespace myosu::format
