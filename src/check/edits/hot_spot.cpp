// From what each line cost to the one place to name.
#include "check/edits/profile.hpp"
#include "check/edits/variables.hpp"

namespace myosu::edits {
namespace {

using check::HotSpot;

class HotSpotFinder {
 public:
  HotSpotFinder(const Tree& tree, Costs costs) : tree_(tree), costs_(std::move(costs)) {}

  // A line is named if each run of it is costly. Otherwise it is the number of runs that hurts,
  // and the loop or the recursion that makes them is named.
  std::optional<HotSpot> slow() {
    constexpr double costly_marks = 2;
    constexpr double stands_out = 0.4;
    const double mark = take_off_marks();
    if (costs_.empty()) return {};
    const auto [line, cost] = *std::ranges::max_element(
        costs_, {}, [](const auto& entry) { return entry.second.amount; });
    HotSpot spot{HotSpot::Kind::line, line, share_of(line, line), cost.count};
    if (spot.share >= stands_out &&
        cost.amount > costly_marks * mark * static_cast<double>(cost.count)) {
      constexpr std::int64_t many_runs = 20;
      if (cost.count >= many_runs) spot.trap = trap_on(tree_, line);
      if (spot.trap || !recursion_at(innermost(line, Role::function)) ||
          spot.share > 2 * stands_out)
        return spot;
    }
    const std::optional<HotSpot> recursion = recursion_at(innermost(line, Role::function));
    for (Node loop = innermost(line, Role::loop); loop; loop = loop_around(loop)) {
      // The marks may have made the mere reading of the input outlast the measurement.
      if (only_reads(loop)) return {};
      // A short loop in a recursive function only chooses among the next calls.
      constexpr std::int64_t short_loop = 50;
      if (recursion && count_of(loop.line()) < short_loop * recursion->count) break;
      if (const double share = share_of(loop.line(), loop.last_line()); share >= stands_out)
        return HotSpot{HotSpot::Kind::loop, loop.line(), share, count_of(loop.line())};
    }
    if (recursion && recursion->share >= stands_out) return recursion;
    return spot.share >= stands_out ? std::optional(spot) : std::nullopt;
  }

  // These costs are of the last part of the run. The loop that never ends is the outermost that
  // still goes round, in a function that is not called again.
  std::optional<HotSpot> endless() {
    std::optional<HotSpot> found;
    for (const Node loop : tree_.all(Role::loop)) {
      const Nodes body = statements_of(tree_, body_of(loop));
      const std::int64_t rounds =
          std::max(count_of(loop.line()),
                   body.empty() || body[0].is(Role::loop) ? 0 : count_of(body[0].line()));
      const Nodes outside =
          statements_of(tree_, body_of(loop.around({Role::function, Role::lambda})));
      const bool called_again = !outside.empty() && outside[0].last_line() < loop.line() &&
                                count_of(outside[0].line()) > 0;
      // Of loops on one line, only a `while` is likely to go on for ever.
      const bool is_inner =
          found && loop_around(loop) && (loop.line() > found->line || !loop.is("while_statement"));
      if (rounds > 0 && !called_again && !is_inner && (!found || rounds < found->count))
        found = {HotSpot::Kind::endless_loop, loop.line(), 1, rounds};
    }
    return found ? found : slow();
  }

  std::optional<HotSpot> memory() {
    constexpr double stands_out = 0.5;
    costs_.erase(0);
    // Memory is read only now and then, so a line that cannot take any may have got a share.
    std::erase_if(costs_, [&](const auto& entry) { return only_counts(entry.first); });
    if (costs_.empty()) return {};
    const auto [line, cost] = *std::ranges::max_element(
        costs_, {}, [](const auto& entry) { return entry.second.amount; });
    const Node array = allocates(line) ? Node() : array_on(line);
    const HotSpot spot{HotSpot::Kind::allocation, array ? array.line() : line, share_of(line, line),
                       cost.count, static_cast<std::int64_t>(cost.amount) / 1024};
    return spot.share >= stands_out && spot.mib > 0 ? std::optional(spot) : std::nullopt;
  }

 private:
  // Returns the cost of one mark. A line that took no more than its marks still gets a little.
  double take_off_marks() {
    constexpr std::int64_t frequent = 1000;
    constexpr double least_share = 0.1;
    double mark = tree_.dialect == Dialect::python ? 400 : 1000;  // at most
    for (const auto& [line, cost] : costs_) {
      if (cost.count >= frequent)
        mark = std::min(mark, cost.amount / static_cast<double>(cost.count));
    }
    costs_.erase(0);
    for (auto& [line, cost] : costs_) {
      const double marks = mark * static_cast<double>(cost.count);
      cost.amount = std::max(cost.amount - marks, least_share * marks);
    }
    return mark;
  }

  static bool only_reads(Node loop) {
    const auto reads = [](Node call) {
      return calls(call, "input readline readLine nextInt scanf");
    };
    return loop.all(Role::loop).size() == 1 && loop.all(Role::comprehension).empty() &&
           std::ranges::any_of(loop.all(Role::call), reads);
  }

  [[nodiscard]] std::int64_t count_of(int line) const {
    return costs_.contains(line) ? costs_.at(line).count : 0;
  }

  [[nodiscard]] double share_of(int first, int last) const {
    double part = 0;
    double whole = 0;
    for (const auto& [line, cost] : costs_) {
      whole += cost.amount;
      part += line >= first && line <= last ? cost.amount : 0;
    }
    return whole > 0 ? part / whole : 0;
  }

  [[nodiscard]] Node innermost(int line, Role role) const {
    Nodes all = tree_.all(role);
    if (role == Role::function)
      std::ranges::copy_if(tree_.all(Role::lambda), std::back_inserter(all),
                           [](Node lambda) { return !!name_of(lambda); });
    std::erase_if(all, [&](Node node) { return node.line() > line || node.last_line() < line; });
    return all.empty() ? Node() : std::ranges::max(all);
  }

  // Its call of itself that runs most often.
  [[nodiscard]] std::optional<HotSpot> recursion_at(Node function) const {
    std::optional<HotSpot> found;
    for (const Node call : body_of(function).all(Role::call)) {
      const std::int64_t count = count_of(statement_of(tree_, call).line());
      if (calls(call, name_of(function).text()) && count > (found ? found->count : 1))
        found = {HotSpot::Kind::recursion, call.line(),
                 share_of(function.line(), function.last_line()), count};
    }
    return found;
  }

  [[nodiscard]] Nodes on(int line, Role role) const {
    Nodes all = tree_.all(role);
    std::erase_if(all, [&](Node node) {
      return node.line() != line && statement_of(tree_, node).line() != line;
    });
    return all;
  }

  [[nodiscard]] bool only_counts(int line) const {
    const auto is_here = [&](Node heading) {
      return heading.line() == line && body_of(heading).last_line() > line;
    };
    return on(line, Role::comprehension).empty() &&
           (std::ranges::any_of(tree_.all(Role::loop), is_here) ||
            std::ranges::any_of(tree_.all(Role::branch), is_here));
  }

  [[nodiscard]] bool allocates(int line) const {
    return std::ranges::any_of(on(line, Role::call), [](Node call) {
      return !calls(call, "memset fill min max scanf printf");
    });
  }

  // A fixed array takes its memory when it is first written, far from where it is declared.
  [[nodiscard]] Node array_on(int line) const {
    Node largest;
    for (const Node name : on(line, Role::name)) {
      const Variable* array = variables_.named(name);
      if (array == nullptr || !tree_.grammar.has_macros ||
          array->declarator.all(Role::dimension).empty())
        continue;
      if (!largest || array->dimensions > variables_.named(largest)->dimensions)
        largest = array->name;
    }
    return largest;
  }

  const Tree& tree_;
  Costs costs_;
  Variables variables_{tree_};
};

}  // namespace

std::optional<HotSpot> hot_spot_of(const Tree& tree, const Profile& profile,
                                   check::Resource resource) {
  using enum check::Resource;
  const bool stopped_in_line =
      profile.last_new_line > 0 && profile.last_new_line <= tree.last_line();
  if (stopped_in_line && resource == memory)
    return HotSpot{HotSpot::Kind::allocation, profile.last_new_line};
  if (stopped_in_line) return HotSpot{HotSpot::Kind::stuck, profile.last_new_line};
  if (profile.reports.empty()) return {};
  Costs costs = profile.reports.back();
  std::erase_if(
      costs, [&](const auto& entry) { return entry.first < 0 || entry.first > tree.last_line(); });
  if (resource == memory) return HotSpotFinder(tree, std::move(costs)).memory();
  if (resource == time || profile.reports.size() < 2)
    return HotSpotFinder(tree, std::move(costs)).slow();
  for (const auto& [line, earlier] : profile.reports[profile.reports.size() / 2 - 1]) {
    if (line != 0)
      costs[line] = {costs[line].count - earlier.count, costs[line].amount - earlier.amount};
  }
  return HotSpotFinder(tree, std::move(costs)).endless();
}

}  // namespace myosu::edits
