#include "check/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "messages/check.hpp"

namespace myosu::check {
namespace {

std::string_view next_token(std::string_view& text) {
  const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  const auto* start = std::ranges::find_if_not(text, blank);
  const std::string_view token(start, std::find_if(start, text.end(), blank));
  text = {token.end(), text.end()};
  return token;
}

std::optional<double> as_number(std::string_view token) {
  double value = 0;
  const auto [stop, error] = std::from_chars(token.begin(), token.end(), value);
  return error == std::errc() && stop == token.end() && std::isfinite(value) ? std::optional(value)
                                                                             : std::nullopt;
}

bool same_token(const Comparison& how, std::string_view expected, std::string_view actual) {
  if (expected == actual) return true;
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  if (how.ignore_case && std::ranges::equal(expected, actual, {}, lower, lower)) return true;
  const auto want = as_number(expected);
  const auto got = as_number(actual);
  return how.tolerance && want && got &&
         std::abs(*want - *got) <= *how.tolerance * std::max(1.0, std::abs(*want));
}

bool same_value(const Comparison& how, const Json& expected, const Json& actual) {
  if (!expected.is<Json::List>() || !actual.is<Json::List>())
    return same_token(how, show_value(expected), show_value(actual));
  return std::ranges::equal(expected.list(), actual.list(),
                            [&](const Json& a, const Json& b) { return same_value(how, a, b); });
}

void require_plain(const Json& value) {
  if (value.is<Json::Object>() || value.is<std::nullptr_t>())
    value.fail_expecting(text::an_argument);
  if (value.is<Json::List>()) std::ranges::for_each(value.list(), require_plain);
}

std::string show_items(const Json& list) {
  std::string text;
  for (const Json& item : list.list())
    text.append(text.empty() ? "" : ", ").append(show_value(item));
  return text;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::string_view token; !(token = next_token(text)).empty();) tokens.push_back(token);
  return tokens;
}

bool Comparison::same(std::string_view expected, std::string_view actual) const {
  if (expected == actual) return true;
  if (as_values) {
    const auto want = parse_value(expected);
    const auto got = parse_value(actual);
    return want && got && same_value(*this, *want, *got);
  }
  while (!expected.empty() || !actual.empty()) {
    if (!same_token(*this, next_token(expected), next_token(actual))) return false;
  }
  return true;
}

bool Comparison::padded(std::string_view expected, std::string_view actual) const {
  std::string_view wanted = next_token(expected);
  bool more = false;
  for (std::string_view token; !(token = next_token(actual)).empty();) {
    same_token(*this, wanted, token) ? static_cast<void>(wanted = next_token(expected))
                                     : static_cast<void>(more = true);
  }
  return more && wanted.empty();
}

Json parse_arguments(std::string_view text) {
  Scanner in(text);
  Json arguments = read_arguments(in);
  require_plain(arguments);
  return arguments;
}

std::optional<Json> parse_value(std::string_view text) {
  try {
    Scanner in(text);
    Json value = read_json(in);
    require_plain(value);
    return value;
  } catch (const Error&) {
    return {};
  }
}

std::string show_value(const Json& value) {
  if (value.is<Json::List>()) return "[" + show_items(value) + "]";
  if (value.is<std::string>()) return json_string(value.text());
  if (value.is<bool>()) return value.boolean() ? "true" : "false";
  if (value.is<std::int64_t>()) return std::to_string(std::get<std::int64_t>(value.data));
  const double number = std::get<double>(value.data);
  return number == std::trunc(number) && std::abs(number) < 9e18
             ? std::to_string(std::llround(number))
             : json_number(number);
}

std::string show_arguments(const Json& arguments) { return show_items(arguments) + "\n"; }

}  // namespace myosu::check
