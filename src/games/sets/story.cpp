// Explains sets with the forest of the merges that joined two sets. It has one chain between any
// two elements of a set.
#include "games/sets/story.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "core/budget.hpp"
#include "core/json_writer.hpp"
#include "games/sets/partition.hpp"
#include "messages/sets.hpp"

namespace myosu::sets {
namespace {

using render::Forest;
using render::Mark;
using render::Step;

constexpr int most_told_in_full = 60;  // operations
constexpr int most_sampled = 6;        // queries of each answer
constexpr int most_drawn = 12;         // elements of a set, or of a chain, in a sampled story

struct Link {
  int from, to, operation;
  friend auto operator<=>(const Link&, const Link&) = default;
};

struct Member {
  int element, parent, operation;  // `parent` is an index into the same list
};

class Teller {
 public:
  Teller(const Script& script, const Limits& limits)
      : script_(script), budget_(limits), full_(script.operations.size() <= most_told_in_full) {
    Partition partition(script.n, std::ssize(script.operations));
    for (int i = 0; i < std::ssize(script.operations); ++i) {
      const Operation& operation = script.operations[i];
      budget_.spend();
      together_.push_back(partition.apply(operation));
      if (!operation.query && !together_.back()) {
        links_.push_back({operation.a, operation.b, i});
        links_.push_back({operation.b, operation.a, i});
      }
      if (full_) elements_.insert({operation.a, operation.b});
    }
    for (int i = 0; script.n < 24 && i <= script.n; ++i) elements_.insert(i);
    std::ranges::sort(links_, [this](const auto& a, const auto& b) {
      budget_.spend();
      return a < b;
    });
  }

  Step summary(const std::vector<bool>& answers) {
    const auto yes = std::ranges::count(answers, true);
    return {say(text::summary, yes, std::ssize(answers) - yes, script_.n),
            full_ ? whole_forest(0, {}, {}) : Forest{}, Step::Role::aside};
  }

  Step step(int time) {
    const auto [query, a, b] = script_.operations[time];
    if (query) return together_[time] ? chain(time) : two_sets(time);
    return {say(together_[time] ? text::idle_merge : text::merge, time + 1, a, b),
            full_ ? whole_forest(time + 1, {a, b}, {time}) : merge_alone(time), Step::Role::aside};
  }

  std::vector<Step> steps(const std::vector<bool>& answers) {
    std::vector<Step> steps{summary(answers)};
    if (!full_) steps[0].caption += say(text::sampled, script_.operations.size());
    std::array<int, 2> told{};
    for (int i = 0; i < std::ssize(script_.operations); ++i) {
      if (full_ || (script_.operations[i].query && told.at(together_[i] ? 1 : 0)++ < most_sampled))
        steps.push_back(step(i));
    }
    return steps;
  }

 private:
  // The set of `root` before operation `time`, parents first and each subtree in one piece.
  std::vector<Member> set_of(int root, int time) {
    std::vector<Member> members;
    for (std::vector<Member> todo{{root, -1, -1}}; !todo.empty(); budget_.spend()) {
      const Member member = todo.back();
      todo.pop_back();
      for (const Link& link : std::ranges::equal_range(links_, member.element, {}, &Link::from) |
                                  std::views::reverse) {
        if (link.operation < time && link.operation != member.operation) {
          todo.push_back({link.to, static_cast<int>(members.size()), link.operation});
        }
      }
      members.push_back(member);
    }
    return members;
  }

  static void draw(Forest& forest, std::span<const Member> members, const std::set<int>& elements,
                   const std::set<int>& operations) {
    const int offset = static_cast<int>(forest.nodes.size());
    for (const auto& [element, parent, operation] : members) {
      forest.nodes.push_back({std::to_string(element), parent < 0 ? -1 : parent + offset,
                              operation < 0 ? "…" : "#" + std::to_string(operation + 1),
                              elements.contains(element) ? Mark::focus : Mark::plain,
                              operations.contains(operation)});
    }
  }

  Forest whole_forest(int time, const std::set<int>& elements, const std::set<int>& operations) {
    Forest forest;
    std::set<int> drawn;
    for (const bool lone : {false, true}) {
      for (const int element : elements_) {
        const std::vector<Member> members = set_of(element, time);
        if (drawn.contains(element) || (members.size() == 1) != lone) continue;
        for (const Member& member : members) drawn.insert(member.element);
        draw(forest, members, elements, operations);
      }
    }
    return forest;
  }

  // The link that a merge makes, or the chain that has made it idle.
  Forest merge_alone(int time) {
    if (together_[time]) return std::get<Forest>(chain(time).picture);
    const auto [query, a, b] = script_.operations[time];
    Forest forest;
    draw(forest, std::array{Member{a, -1, -1}, Member{b, 0, time}}, {a, b}, {time});
    return forest;
  }

  Step chain(int time) {
    const Operation asked = script_.operations[time];
    const std::vector<Member> members = set_of(asked.b, time);
    std::vector<Member> line{{asked.a, -1, -1}};
    std::vector<Sentence> merges;
    std::set<int> operations;
    for (Member at = *std::ranges::find(members, asked.a, &Member::element); at.parent >= 0;
         at = members[at.parent]) {
      merges.emplace_back("#" + std::to_string(at.operation + 1));
      if (line.size() < most_drawn) {
        line.push_back(
            {members[at.parent].element, static_cast<int>(line.size()) - 1, at.operation});
        operations.insert(at.operation);
      }
    }
    if (line.back().element != asked.b) line.push_back({asked.b, most_drawn - 1, -1});
    Forest forest;
    draw(forest, line, {asked.a, asked.b}, operations);
    if (merges.empty()) return {say(text::yes_itself, time + 1, asked.a), forest};
    return {say(text::yes, time + 1, asked.a, asked.b, join(merges, ", ", most_drawn)), forest};
  }

  Step two_sets(int time) {
    const Operation asked = script_.operations[time];
    Forest forest;
    const auto show = [&](int element) {
      const std::vector<Member> members = set_of(element, time);
      const auto shown =
          std::span(members).first(std::min<std::size_t>(members.size(), most_drawn));
      draw(forest, shown, {element}, {});
      std::vector<int> sorted;
      for (const Member& member : shown) sorted.push_back(member.element);
      std::ranges::sort(sorted);
      Sentence set = "{";
      set += join({sorted.begin(), sorted.end()}, ", ", most_drawn);
      set += shown.size() < members.size() ? ", …}" : "}";
      if (shown.size() < members.size()) set += say(text::set_size, members.size());
      return set;
    };
    const Sentence first = show(asked.a);
    const Sentence second = show(asked.b);
    return {say(text::no, time + 1, asked.a, first, asked.b, second), forest};
  }

  const Script& script_;
  Budget budget_;
  bool full_;
  std::vector<bool> together_;  // for each operation
  std::vector<Link> links_;
  std::set<int> elements_;  // those that a picture of the whole forest shows
};

}  // namespace

render::Story tell(const Script& script, const Limits& limits) {
  const std::vector<bool> answers = solve(script, limits);
  return {json_value(answers), Teller(script, limits).steps(answers)};
}

render::Tour tour(const Script& script, const Limits& limits) {
  const std::vector<bool> answers = solve(script, limits);
  const auto teller = std::make_shared<Teller>(script, limits);
  return {json_value(answers), script.operations.size() + 1,
          [teller, summary = teller->summary(answers)](std::size_t index) {
            return index == 0 ? summary : teller->step(static_cast<int>(index) - 1);
          }};
}

Explanation explain(const Script& script, Language language, const Limits& limits) {
  return to_explanation(tell(script, limits), language);
}

}  // namespace myosu::sets
