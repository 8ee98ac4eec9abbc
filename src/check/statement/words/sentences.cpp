#include "check/statement/words/sentences.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace myosu::statement {
namespace {

using Text = std::u32string;
using View = std::u32string_view;

constexpr std::pair<View, View> plain_signs[] = {
    {U"\u00A0\u2009\u202F\u3000\u2002\u2003\u2005\u2006\u200A\t", U" "},
    {U"\u2060\u2061\u2062\u2063\uFEFF\r", U""},
    {U"≦⩽", U"≤"},
    {U"≧⩾", U"≥"},
    {U"＜", U"<"},
    {U"＞", U">"},
    {U"＝", U"="},
    {U"−–‐", U"-"},
    {U"·⋅∗✕", U"×"},
    {U"∣", U"|"},
    {U"⋯⋮", U"…"},
    {U"∼～〜", U"~"},
    {U"（", U"("},
    {U"）", U")"},
    {U"，、", U","},
    {U"：", U":"},
    {U"‘’`", U"'"},
    {U"“”«»「」", U"\""}};

constexpr std::pair<View, View> tex_commands[] = {
    {U"le", U"≤"},     {U"leq", U"≤"},     {U"leqq", U"≤"}, {U"leqslant", U"≤"},
    {U"ge", U"≥"},     {U"geq", U"≥"},     {U"geqq", U"≥"}, {U"geqslant", U"≥"},
    {U"lt", U"<"},     {U"gt", U">"},      {U"ne", U"≠"},   {U"neq", U"≠"},
    {U"times", U"×"},  {U"cdot", U"×"},    {U"dots", U"…"}, {U"ldots", U"…"},
    {U"cdots", U"…"},  {U"vdots", U"…"},   {U"sim", U"~"},  {U"lvert", U"|"},
    {U"rvert", U"|"},  {U"vert", U"|"},    {U"mid", U"|"},  {U"min", U"min"},
    {U"max", U"max"},  {U"in", U"∈"},      {U"sum", U"∑"},  {U"ell", U"l"},
    {U"lbrace", U"{"}, {U"rbrace", U"}"},  {U"quad", U" "}, {U"binom", U"binom"},
    {U"sqrt", U"√"},   {U"bmod", U" mod "}};

Text with_plain_signs(View text) {
  constexpr View superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  constexpr View subscripts = U"₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ";
  constexpr char32_t italic_a = 0x1D434;  // A to Z, then a to z
  Text plain;
  char32_t before = 0;
  for (const char32_t c : text) {
    const auto* sign = std::ranges::find_if(plain_signs, [&](const auto& row) {
      return c > 127 || c < 'a' ? is_one_of(c, row.first) : false;
    });
    if (sign != std::end(plain_signs)) {
      plain += sign->second;
    } else if (is_one_of(c, superscripts)) {
      if (!is_one_of(before, superscripts)) plain += '^';
      plain += static_cast<char32_t>('0' + superscripts.find(c));
    } else if (is_one_of(c, subscripts)) {
      if (!is_one_of(before, subscripts)) plain += '_';
      plain += U"0123456789ijn"[subscripts.find(c)];
    } else if (c >= italic_a && c < italic_a + 52) {
      plain += static_cast<char32_t>(c < italic_a + 26 ? 'A' + (c - italic_a)
                                                       : 'a' + (c - italic_a - 26));
    } else {
      plain += c == U'ℎ' ? U'h' : c;
    }
    before = c;
  }
  return plain;
}

std::vector<View> lines_in(View text) {
  std::vector<View> lines;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
  }
  return lines;
}

bool is_empty(View line) { return line.find_first_not_of(U" \u200B") == line.npos; }

// Sites break the line before or after a formula, and some wrap their paragraphs.
bool runs_on(View before, View line) {
  constexpr std::size_t wrapped_width = 60;
  if (is_empty(before) || is_empty(line)) return false;
  const char32_t last = before.back();
  return is_one_of(last, U" (,") || is_one_of(line[0], U"$.,)") ||
         (line[0] == ' ' && !is_one_of(last, U".。")) ||
         (before.size() > wrapped_width && last >= 'a' && last <= 'z' && !is_digit(line[0]) &&
          before.find_first_of(U"<=") == before.npos);
}

// KaTeX puts an exponent on a line of its own, and a subscript too, with U+200B after it.
Text with_whole_lines(View text) {
  constexpr std::size_t longest_script = 12;
  std::vector<View> lines = lines_in(text);
  lines.resize(lines.size() + 2);
  Text whole;
  std::size_t line_start = 0;
  bool after_script = false;
  for (std::size_t i = 0; i + 2 < lines.size(); ++i) {
    View line = lines[i];
    const View before = View(whole).substr(line_start);
    const bool is_script = !line.empty() && line.size() <= longest_script && before.size() > 1;
    const bool lowered = is_script && lines[i + 1] == U"\u200B";
    const bool raised =
        is_script && !is_one_of(' ', line) && before.back() == ' ' &&
        is_digit(before[before.size() - 2]) &&
        (lines[i + 1].starts_with(' ') || (lines[i + 1].empty() && line.size() < 3));
    if (line == U"\uE020" && lines[i + 1].starts_with('=')) {
      whole += U'≠';
      whole += lines[++i].substr(1);
    } else if (lowered || raised) {
      while (whole.ends_with(' ')) whole.pop_back();
      ((whole += lowered ? U"_{" : U"^{") += line) += '}';
      i += lowered ? 1 : 0;
    } else if (after_script && line.starts_with(' ')) {
      whole += line.substr(1);
    } else {
      if (!runs_on(before, line)) {
        whole += '\n';
        line_start = whole.size();
      } else if (is_latin(before.back()) && is_latin(line[0])) {
        whole += ' ';
      }
      whole += line;
    }
    after_script = lowered || raised;
  }
  std::erase(whole, U'\u200B');
  return whole;
}

// MathJax may give a formula as it is drawn, and then its TeX.
void drop_drawn_copy(Text& text, std::size_t formula) {
  const auto is_drawn = [](char32_t c) { return !is_one_of(c, U" ^_{}"); };
  std::size_t at = formula;
  std::size_t matched = 0;
  for (std::size_t end = text.size(); end > formula; --end) {
    if (!is_drawn(text[end - 1])) continue;
    while (at > 0 && matched > 0 && text[at - 1] == ' ') --at;
    if (at == 0 || text[at - 1] != text[end - 1]) return;
    --at;
    ++matched;
  }
  if (at == 0 || !is_latin(text[at - 1])) text.erase(at, formula - at);
}

Text without_tex(View text) {
  Text plain;
  std::size_t formula = Text::npos;
  std::vector<View> closers;  // of the open braces
  View next_opener;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char32_t c = text[i];
    const char32_t next = i + 1 < text.size() ? text[i + 1] : 0;
    const bool quoted = i > 0 && is_one_of(text[i - 1], U"'\"") && next == text[i - 1];
    if (quoted) {
      plain += c;
    } else if (c == '$' || (c == '\\' && is_one_of(next, U"()[]"))) {
      while (c == '$' && i + 1 < text.size() && text[i + 1] == '$') ++i;
      i += c == '\\' ? 1 : 0;
      if (formula != Text::npos) drop_drawn_copy(plain, formula);
      formula = formula == Text::npos ? plain.size() : Text::npos;
    } else if (c == '\\' && is_latin(next)) {
      const std::size_t start = i + 1;
      while (i + 1 < text.size() && is_latin(text[i + 1])) ++i;
      const View name = text.substr(start, i + 1 - start);
      const auto* known = std::ranges::find(tex_commands, name, &std::pair<View, View>::first);
      if (known != std::end(tex_commands)) plain += known->second;
      next_opener = name.ends_with(U"frac") ? U")/" : name.starts_with(U"text") ? U" " : U"";
    } else if (c == '\\' && next != 0) {
      plain += is_one_of(next, U",;:! \\") ? ' ' : next;
      ++i;
    } else if (c == '{' &&
               (formula != Text::npos || plain.ends_with('^') || plain.ends_with('_'))) {
      const View inside =
          text.substr(i + 1, std::min<std::size_t>(text.substr(i, 40).find('}'), 40) - 1);
      const bool grouped = next_opener == U")/" || plain.ends_with(U")/") ||
                           ((plain.ends_with('^') || plain.ends_with('_')) &&
                            inside.find_first_of(U"+-,^ ") != inside.npos);
      if (grouped) plain += '(';
      closers.push_back(!grouped ? U"" : next_opener == U")/" ? next_opener : U")");
      next_opener = {};
    } else if (c == '}' && !closers.empty()) {
      plain += closers.back();
      closers.pop_back();
    } else {
      if (c == '\n') formula = Text::npos, closers.clear();
      plain += c == '~' && formula != Text::npos ? ' ' : c;
    }
  }
  return plain;
}

// Other versions of MathJax give it twice as it is drawn: `1≤n≤91≤n≤9`, and then also `nn`.
Text without_doubles(const Text& text) {
  Text single;
  bool doubled = false;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    end = std::max(std::min(text.find_first_of(U" \n()", at), text.size()), at + 1);
    View run = View(text).substr(at, end - at);
    const std::size_t core = run.find_last_not_of(U",.:;") + 1;
    if (core > 0 && run.substr(0, core / 2) == run.substr(core / 2, core - core / 2)) {
      doubled = doubled || is_one_of(U'≤', run);
      run.remove_prefix(core / 2);
    }
    single += run;
  }
  return doubled ? single : text;
}

bool ends_sentence(View line, std::size_t at) {
  if (line[at] == U'。') return true;
  if (line[at] != '.' || at == 0) return false;
  const char32_t before = line[at - 1];
  const char32_t after = at + 1 < line.size() ? line[at + 1] : ' ';
  const View front = line.substr(0, at);
  if (is_hangul(before)) return after != '.';
  return after == ' ' && !is_one_of(before, U". ,") && !front.ends_with(U"i.e") &&
         !front.ends_with(U"e.g");
}

}  // namespace

std::string utf8_of(View text) { return utf8::utf32to8(text); }

std::vector<std::u32string> sentences_of(std::string_view section) {
  constexpr std::size_t longest_remark = 300;
  Text text = with_whole_lines(with_plain_signs(utf8::utf8to32(section)));
  text = without_doubles(without_tex(text));
  const auto two_spaces = [](char32_t a, char32_t b) { return a == ' ' && b == ' '; };
  text.erase(std::unique(text.begin(), text.end(), two_spaces), text.end());
  std::vector<Text> sentences;
  for (View line : lines_in(text)) {
    const std::size_t number = line.find_first_not_of(U" 0123456789");  // of an item in a list
    if (number > 0 && number != line.npos && line.substr(number).starts_with(U". "))
      line.remove_prefix(number + 2);
    for (bool first = true; !line.empty(); first = false) {
      line.remove_prefix(std::min(line.find_first_not_of(first ? U" •×" : U" ."), line.size()));
      std::size_t end = 0;
      for (int depth = 0;
           end < line.size() && (depth > 0 || end == 0 || !ends_sentence(line, end - 1)); ++end) {
        if (line[end] == '(' && is_one_of(')', line.substr(end, longest_remark))) ++depth;
        if (line[end] != ')' || depth == 0) continue;
        --depth;
        if (depth > 0 || line[0] != '(' || first ||
            (end + 1 < line.size() && is_hangul(line[end + 1])))
          continue;
        sentences.back().append(U" ").append(line.substr(0, end + 1));
        line.remove_prefix(end + 1);
        end = 0;
        break;
      }
      Text sentence(line.substr(0, end));
      line.remove_prefix(end);

      while (sentence.ends_with(' ')) sentence.pop_back();
      if (!sentence.empty()) sentences.push_back(std::move(sentence));
    }
  }
  return sentences;
}

}  // namespace myosu::statement
