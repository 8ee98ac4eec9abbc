// Which judge a page is from, and what it says of time, memory and files.
#include <algorithm>

#include "check/judges/judges.hpp"
#include "check/statement/page/page.hpp"
#include "core/numbers.hpp"

namespace myosu::statement {
namespace {

using check::contains;
using Words = std::initializer_list<std::string_view>;
using Unit = std::pair<std::string_view, double>;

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

// As in "C++의 경우 1초 / Java의 경우 2초".
void add_language_limits(const std::string& lower, Page& page) {
  constexpr std::size_t near = 300;
  const std::size_t start = lower.find("시간 :");
  if (start == lower.npos) return;
  std::string line = lower.substr(start, std::min(lower.find('\n', start) - start, near));
  check::replace_all(line, "초", "초\n");
  for (const std::string_view part : check::lines_of(line)) {
    const std::vector<double> seconds = amounts_after(std::string(part), {"경우"}, {{"초", 1}});
    for (const auto& [word, language] : {std::pair("c++", "cpp"),
                                         {"c++", "c"},
                                         {"java", "java"},
                                         {"python", "python"},
                                         {"파이썬", "python"}}) {
      if (!seconds.empty() && contains(part, word)) page.seconds_by_language[language] = seconds[0];
    }
  }
}

// The name that follows one of the labels, such as "INPUT FORMAT (file gates.in)".
std::string file_after(std::string_view text, const std::string& lower, Words labels) {
  for (const std::string_view label : labels) {
    const std::size_t at = lower.find(label);
    if (at == lower.npos) continue;
    const std::string_view rest = text.substr(at + label.size());
    const std::string_view name = rest.substr(0, rest.find_first_of(") \t\n"));
    if (check::is_plain_file_name(name) && contains(name, ".")) return std::string(name);
  }
  return "";
}

}  // namespace

void add_judges_rules(std::string_view text, Page& page) {
  constexpr double most_seconds = 3600;
  constexpr double most_mib = 1 << 20;
  const std::string lower = lower_case(text);
  if (const check::JudgeRules* judge = check::judge_of_page(lower)) page.judge = judge->name;
  page.is_query = (contains(lower, "| column name") && contains(lower, "+---")) ||
                  std::ranges::any_of(
                      Words{"sql schema", "write a bash script", "sql문을 작성", "sql 문을 작성"},
                      [&](std::string_view words) { return contains(lower, words); });
  const bool on_codeforces = page.judge == "codeforces";
  const std::string input = on_codeforces
                                ? file_after(text, lower, {"\ninput\n", "\ninput: ", "\ninput"})
                                : file_after(text, lower, {"input format (file "});
  const std::string output = on_codeforces
                                 ? file_after(text, lower, {"\noutput\n", "\noutput: ", "\noutput"})
                                 : file_after(text, lower, {"output format (file "});
  if (!input.empty() && !output.empty() && (!on_codeforces || input.ends_with(".txt")))
    page.files = {{input}, output, true};

  // A language that SWEA does not name is not to be blamed by another's limit.
  add_language_limits(lower, page);
  const std::vector<double> seconds =
      amounts_after(lower, {"시간 제한", "시간 :", "time limit", "実行時間制限"},
                    {{"초", 1}, {"s", 1}, {"秒", 1}, {"ms", 0.001}});
  if (!seconds.empty()) page.seconds = std::min(std::ranges::max(seconds), most_seconds);
  const std::vector<double> mib = amounts_after(
      lower, {"메모리 제한", "메모리 :", "memory limit", "メモリ制限"},
      {{"mb", 1}, {"mib", 1}, {"megabyte", 1}, {"kb", 1.0 / 1024}, {"gb", 1024}, {"gib", 1024}});
  if (!mib.empty()) page.memory_mib = static_cast<std::int64_t>(std::clamp(mib[0], 1.0, most_mib));

  // Baekjoon has this label beside the title, and the same words in its footer.
  constexpr std::size_t title_bytes = 120;
  const std::size_t table = lower.find("시간 제한\t");
  const std::size_t label = lower.rfind("스페셜 저지", table);
  if (table != lower.npos && label != lower.npos && table - label < title_bytes &&
      !page.tolerance && !page.any_order)
    page.any_answer = true;
}

}  // namespace myosu::statement
