// Mends what copying does to formulas, and cuts a section into sentences.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace myosu::statement {

/// Formulas come out as in `1 ≤ A_i ≤ 2×10^5`. A remark in brackets stays with the sentence before
/// it. `section` is valid UTF-8.
std::vector<std::u32string> sentences_of(std::string_view section);

inline bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
inline bool is_latin(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_hangul(char32_t c) { return c >= U'가' && c <= U'힣'; }
inline bool is_japanese(char32_t c) {
  return (c >= U'ぁ' && c <= U'ヿ') || (c >= U'一' && c <= U'鿿') || c == U'々';
}
inline bool is_one_of(char32_t c, std::u32string_view some) { return some.find(c) != some.npos; }
std::string utf8_of(std::u32string_view text);

}  // namespace myosu::statement
