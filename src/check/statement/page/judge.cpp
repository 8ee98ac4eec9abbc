// Which judge a page is from, and what it says of time, memory and right answers.
#include <cmath>

#include "check/statement/page/page.hpp"
#include "check/statement/words/sentences.hpp"
#include "check/statement/words/tokens.hpp"
#include "core/numbers.hpp"

namespace myosu::statement {
namespace {

using check::contains;
using Words = std::initializer_list<std::string_view>;
using Unit = std::pair<std::string_view, double>;

// In small letters. The first that the page holds decides.
constexpr std::pair<std::string_view, std::string_view> marks[] = {
    {"맞힌 사람", "baekjoon"},
    {"예제 입력 1", "baekjoon"},
    {"sw expert", "swea"},
    {"테스트케이스를 합쳐서", "swea"},
    {"입출력 예", "programmers"},
    {"time limit per test", "codeforces"},
    {"inputcopy", "codeforces"},
    {"input format (", "usaco"},
    {"kattis", "kattis"},
    {"cpu time limit", "kattis"},
    {"input is given from standard input", "atcoder"},
    {"標準入力から与えられ", "atcoder"},
    {"example 1:", "leetcode"}};

// The amounts that follow the first label that has any, on its line or else on the next.
std::vector<double> amounts_after(const std::string& text, Words labels,
                                  std::initializer_list<Unit> units) {
  constexpr std::size_t near = 200;
  constexpr int most_tries = 4;
  std::vector<double> amounts;
  for (const std::string_view label : labels) {
    std::size_t at = text.find(label);
    for (int tries = 0; at != text.npos && tries < most_tries;
         ++tries, at = text.find(label, at + 1)) {
      std::string_view rest = std::string_view(text).substr(at, near);
      for (int lines = 0; !rest.empty() && lines < (amounts.empty() ? 2 : 1);) {
        const std::size_t size = std::min(rest.find_first_not_of("0123456789."), rest.size());
        const auto number = parse_number<double>(rest.substr(0, size));
        lines += rest[0] == '\n' ? 1 : 0;
        rest.remove_prefix(std::max<std::size_t>(size, 1));
        for (const auto& [unit, factor] : units) {
          if (number && *number > 0 && rest.substr(rest.starts_with(' ') ? 1 : 0).starts_with(unit))
            amounts.push_back(*number * factor);
        }
      }
      if (!amounts.empty()) return amounts;
    }
  }
  return amounts;
}

// 10^-6, its copy 10-6, 1e-6 or 0.000001.
std::optional<double> tolerance_in(const Tokens& tokens) {
  constexpr int finest = 15;
  for (int i = 0; i < tokens.size(); ++i) {
    const Number& number = tokens[i].number;
    if (number.places > 1 && number.places <= finest && number.value > 0 && number.value < 10)
      return static_cast<double>(number.value) / std::pow(10.0, number.places);
    if (number.value != 10 && (number.value != 1 || tokens[i + 1].text != "e")) continue;
    int minus = i + 1;
    while (tokens[minus].is("^") || tokens[minus].is("(") || tokens[minus].text == "e") ++minus;
    const Wide power = tokens[minus + 1].number.value;
    if (tokens[minus].is("-") && power > 0 && power <= finest)
      return 1 / std::pow(10.0, static_cast<double>(power));
  }
  return {};
}

void add_answer_rules(std::string_view section, bool tells_output, Page& page) {
  constexpr std::size_t longest = 1000;
  constexpr std::size_t most_sentences = 500;
  const std::vector<std::u32string> sentences = sentences_of(section);
  for (std::size_t i = sentences.size() - std::min(sentences.size(), most_sentences);
       i < sentences.size(); ++i) {
    const Tokens tokens = tokens_of(sentences[i].substr(0, longest), {});
    if (tokens.has(Cue::error) && !page.tolerance) page.tolerance = tolerance_in(tokens);
    page.any_answer = page.any_answer || (tells_output && tokens.has(Cue::any_answer));
    page.interactive = page.interactive || tokens.has(Cue::interactive);
  }
}

}  // namespace

void add_judges_rules(std::string_view text, Page& page) {
  constexpr double most_seconds = 3600;
  constexpr double most_mib = 1 << 20;
  const std::string lower = lower_case(text);
  const auto* mark =
      std::ranges::find_if(marks, [&](const auto& row) { return contains(lower, row.first); });
  if (mark != std::end(marks)) page.judge = mark->second;

  // SWEA has one limit for each language, and nobody is to be blamed by another's.
  const std::vector<double> seconds =
      amounts_after(lower, {"시간 제한", "시간 :", "time limit", "実行時間制限"},
                    {{"초", 1}, {"s", 1}, {"秒", 1}, {"ms", 0.001}});
  if (!seconds.empty()) page.seconds = std::min(std::ranges::max(seconds), most_seconds);
  const std::vector<double> mib = amounts_after(
      lower, {"메모리 제한", "메모리 :", "memory limit", "メモリ制限"},
      {{"mb", 1}, {"mib", 1}, {"megabyte", 1}, {"kb", 1.0 / 1024}, {"gb", 1024}, {"gib", 1024}});
  if (!mib.empty()) page.memory_mib = static_cast<std::int64_t>(std::clamp(mib[0], 1.0, most_mib));

  add_answer_rules(page.output, true, page);
  add_answer_rules(page.story, check::is_blank(page.output), page);
  add_answer_rules(page.limits, page.calls, page);
  // Baekjoon has this label beside the title, and the same words in its footer.
  constexpr std::size_t title_bytes = 120;
  const std::size_t table = lower.find("시간 제한\t");
  const std::size_t label = lower.rfind("스페셜 저지", table);
  if (table != lower.npos && label != lower.npos && table - label < title_bytes && !page.tolerance)
    page.any_answer = true;
}

}  // namespace myosu::statement
