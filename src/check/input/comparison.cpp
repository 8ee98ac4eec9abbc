#include "check/input/comparison.hpp"

#include <algorithm>

#include "check/input/any_order.hpp"
#include "check/input/text.hpp"
#include "check/input/values.hpp"
#include "core/numbers.hpp"

namespace myosu::check {
namespace {

constexpr double coarsest_tolerance = 1e-2;

// A number with that many decimals is most likely an approximation, and not a form that is asked
// for.
bool differ_in_form(std::string_view expected, std::string_view actual) {
  constexpr std::size_t many_places = 6;
  const auto form_of = [&](std::string_view number) {
    const std::size_t point = number.find('.');
    return std::pair(number.find_first_of("eE") != number.npos,
                     point == number.npos ? 0 : std::min(number.size() - point, many_places + 1));
  };
  const auto want = parse_number<double>(expected);
  const auto got = parse_number<double>(actual);
  return want && got && expected != actual &&
         (form_of(expected) != form_of(actual) ||
          (want == got && std::abs(*want) < 1e15 && form_of(expected).second <= many_places));
}

bool same_gap(SpacingRule rule, std::string_view expected, std::string_view actual) {
  if (rule == SpacingRule::tokens || expected == actual) return true;
  const auto without_trailing = [](std::string_view gap) {
    return std::pair(std::ranges::count(gap, '\n'), gap.substr(gap.rfind('\n') + 1));
  };
  const auto on_one_line = [](std::string_view gap) {
    std::string line(gap);
    replace_all(line, "\r\n", "\n");
    std::ranges::replace(line, '\n', ' ');
    return line;
  };
  return without_trailing(expected) == without_trailing(actual) ||
         (rule == SpacingRule::boj && on_one_line(expected) == on_one_line(actual));
}

std::optional<Difference> compare_tokens(const Comparison& how, std::string_view expected,
                                         std::string_view actual) {
  std::optional<Difference> spacing;
  for (std::size_t token = 1, line = 1; !expected.empty() || !actual.empty(); ++token) {
    const std::string_view wanted_gap = take_white_space(expected);
    const std::string_view gap = take_white_space(actual);
    const std::string_view wanted = take_token(expected);
    const std::string_view got = take_token(actual);
    line += std::ranges::count(gap, '\n');
    if (!how.same_token(wanted, got))
      return Difference{false, token, line, std::string(wanted), std::string(got)};
    if (!spacing && !got.empty() && !same_gap(how.rule, wanted_gap, gap))
      spacing = {true, token, line, std::string(wanted_gap), std::string(gap)};
  }
  return spacing;
}

// `leaves` counts those that agree.
std::optional<Difference> compare_values(const Comparison& how, const Value& expected,
                                         const Value& actual, std::size_t& leaves) {
  if (expected.leaf() || actual.leaf()) {
    Difference here{false, ++leaves, 1, show_value(expected), show_value(actual)};
    if (how.same_token(here.expected, here.actual)) return {};
    return here;
  }
  const std::size_t shared = std::min(expected.items.size(), actual.items.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (auto found = compare_values(how, expected.items[i], actual.items[i], leaves)) return found;
  }
  if (expected.items.size() == actual.items.size()) return {};
  const auto next_of = [&](const Value& list) {
    return shared < list.items.size() ? show_value(list.items[shared]) : "";
  };
  return Difference{false, leaves + 1, 1, next_of(expected), next_of(actual)};
}

}  // namespace

bool Comparison::same_token(std::string_view expected, std::string_view actual) const {
  if (expected == actual) return true;
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  if (ignore_case && std::ranges::equal(expected, actual, {}, lower, lower)) return true;
  if (!tolerance) return false;
  // Two long integers can round to one double.
  if (*tolerance == 0 && is_integer(expected) && is_integer(actual))
    return parse_value(expected)->text == parse_value(actual)->text;
  const std::size_t unit = expected.ends_with('%') && actual.ends_with('%') ? 1 : 0;
  const auto want = parse_number<double>(expected.substr(0, expected.size() - unit));
  const auto got = parse_number<double>(actual.substr(0, actual.size() - unit));
  if (!want || !got) return false;
  const double scale = std::max(error == ErrorKind::relative ? 0 : 1.0,
                                error == ErrorKind::absolute ? 0 : std::abs(*want));
  return std::abs(*want - *got) <= *tolerance * scale;
}

std::optional<Difference> Comparison::difference(std::string_view expected,
                                                 std::string_view actual) const {
  if (expected == actual) return {};
  const auto unless_reordered = [&](const std::optional<Difference>& found, const auto& want,
                                    const auto& got) {
    const bool reordered = found && !found->spacing && order != Ordering::fixed &&
                           same_but_for_order(*this, want, got);
    return reordered ? std::nullopt : found;
  };
  if (!as_values)
    return unless_reordered(compare_tokens(*this, expected, actual), expected, actual);
  const auto want = parse_value(expected);
  const auto got = parse_value(actual);
  if (!want || !got) return Difference{false, 1, 1, std::string(expected), std::string(actual)};
  std::size_t leaves = 0;
  return unless_reordered(compare_values(*this, *want, *got, leaves), *want, *got);
}

std::vector<std::string_view> Comparison::padding(std::string_view expected,
                                                  std::string_view actual) const {
  std::string_view wanted = take_token(expected);
  std::vector<std::string_view> more;
  for (std::string_view token; !(token = take_token(actual)).empty();) {
    if (same_token(wanted, token)) {
      wanted = take_token(expected);
    } else {
      more.push_back(token);
    }
  }
  if (!wanted.empty()) more.clear();
  return more;
}

std::optional<Difference> Comparison::wrong_form(std::string_view expected,
                                                 std::string_view actual) const {
  const Comparison rough{SpacingRule::tokens, coarsest_tolerance, ignore_case};
  if (as_values || tolerance || !rough.same(expected, actual)) return {};
  for (std::string_view wanted; !(wanted = take_token(expected)).empty();) {
    if (const std::string_view got = take_token(actual); differ_in_form(wanted, got))
      return Difference{.expected = std::string(wanted), .actual = std::string(got)};
  }
  return {};
}

std::optional<double> Comparison::tolerance_needed(std::string_view expected,
                                                   std::string_view actual) const {
  const auto first = difference(expected, actual);
  if (!first || !contains(first->expected + first->actual, ".") || wrong_form(expected, actual))
    return {};
  Comparison lenient = *this;
  for (const double allowed : {1e-9, 1e-6, 1e-5, 1e-4, 1e-3, coarsest_tolerance}) {
    lenient.tolerance = allowed;
    if (lenient.same(expected, actual)) return allowed;
  }
  return {};
}

}  // namespace myosu::check
