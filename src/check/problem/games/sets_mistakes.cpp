#include <myosu/sets.hpp>
#include <numeric>
#include <utility>

#include "check/problem/games/game_problem.hpp"
#include "messages/mistakes.hpp"

namespace myosu::sets {
namespace {

enum class Slip : std::uint8_t {
  n_joins_0,
  n_crashes,
  links_to_element,
  links_to_root,
  compares_parents
};
enum class Under : std::uint8_t { first, second, higher, lower, higher_element, smaller_set };

// What these slips print depends on the shape of the trees, so each usual style has its model.
struct Model {
  Slip slip;
  Under under = Under::second;
  bool compresses = true;

  std::optional<std::string> operator()(const std::string& input) const {
    const sets::Script script = sets::parse(input);
    if (script.n > 2000) return {};
    std::vector<int> parent(script.n + 1);
    std::vector<int> size(script.n + 1, 1);
    std::iota(parent.begin(), parent.end() - (slip == Slip::n_joins_0 ? 1 : 0), 0);
    const auto find = [&](int x) {
      int root = x;
      while (parent[root] != root) root = parent[root];
      while (compresses && x != root) x = std::exchange(parent[x], root);
      return root;
    };
    std::string output;
    for (auto [query, a, b] : script.operations) {
      if (slip == Slip::n_crashes && std::max(a, b) == script.n)
        return std::string(check::Mistake::crash);
      if (query) {
        output += (slip == Slip::compares_parents ? parent[a] == parent[b] : find(a) == find(b))
                      ? "YES\n"
                      : "NO\n";
        continue;
      }
      int top = find(a);
      int bottom = find(b);
      if (top == bottom) continue;
      const std::array a_goes_under{true, false, top > bottom, top<bottom, a> b,
                                    size[top] < size[bottom]};
      if (a_goes_under.at(static_cast<std::size_t>(under))) {
        std::swap(a, b);
        std::swap(top, bottom);
      }
      size[top] += size[bottom];
      const bool element = slip == Slip::links_to_element || slip == Slip::links_to_root;
      parent[element ? b : bottom] = slip == Slip::links_to_element ? a : top;
    }
    return output;
  }
};

}  // namespace

std::vector<check::Mistake> known_mistakes() {
  std::vector<check::Mistake> mistakes;
  const auto add = [&](const problems::text::Lesson& lesson, Model model) {
    mistakes.push_back({lesson.idea, lesson.flaw, model});
  };
  add(problems::text::element_n, {Slip::n_joins_0});
  add(problems::text::element_n, {Slip::n_crashes});
  for (const Under under : {Under::first, Under::second, Under::higher, Under::lower,
                            Under::higher_element, Under::smaller_set}) {
    for (const bool compresses : {true, false}) {
      add(problems::text::links_elements, {Slip::links_to_element, under, compresses});
      add(problems::text::links_elements, {Slip::links_to_root, under, compresses});
      add(problems::text::compares_parents, {Slip::compares_parents, under, compresses});
    }
  }
  return mistakes;
}

}  // namespace myosu::sets
