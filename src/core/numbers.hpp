#pragma once

#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace myosu {

/// The decimal number that is all of `text`, if it is finite and fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  if constexpr (std::integral<Number>) {
    Number value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size()) return {};
    return value;
  } else {
    // libc++ has no from_chars for a double, and strtod alone would take "0x1" and " 1".
    if (text.empty() || text.find_first_not_of("0123456789.eE+-") != text.npos) return {};
    const std::string terminated(text);
    char* stop = nullptr;
    const double value = std::strtod(terminated.c_str(), &stop);
    if (*stop != '\0' || !std::isfinite(value)) return {};
    return value;
  }
}

}  // namespace myosu
