// What a page says of right answers.
#include <cmath>

#include "check/statement/page/page.hpp"
#include "check/statement/words/sentences.hpp"
#include "check/statement/words/tokens.hpp"
#include "core/numbers.hpp"

namespace myosu::statement {
namespace {

using check::contains;
using check::Strings;

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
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

enum class Topic : std::uint8_t { input, story, output, explanation };

// A story also says "any" of moves and of values, so there the sentence must be about the answer.
void add_rules(std::string_view section, Topic topic, Page& page) {
  constexpr std::size_t longest = 1000;
  constexpr std::size_t most_sentences = 500;
  const std::vector<std::u32string> sentences = sentences_of(section);
  for (std::size_t i = sentences.size() - std::min(sentences.size(), most_sentences);
       i < sentences.size(); ++i) {
    const std::u32string sentence = sentences[i].substr(0, longest);
    const Tokens tokens = tokens_of(sentence, {});
    const std::string words = lower_case(utf8_of(sentence));
    if (tokens.has(Cue::error) && !page.tolerance) page.tolerance = tolerance_in(tokens);
    if (tokens.has(Cue::interactive)) page.interactive = true;
    if (topic == Topic::input || tokens.has(Cue::error)) continue;
    const bool of_answer =
        topic == Topic::output || has_any(words, {"return", "output", "print", "answer", "accept",
                                                  "order of the elements", "출력", "出力"});
    const bool of_order = tokens.has(Cue::any_order) && of_answer;
    page.any_order = page.any_order || of_order;
    page.any_case =
        page.any_case || (tokens.has(Cue::any_case) && topic == Topic::output &&
                          has_any(words, {"upper", "lower", "insensitive", "letter", "yes"}));
    page.any_answer = page.any_answer || (topic == Topic::explanation
                                              ? tokens.has(Cue::also_right) && !page.any_order
                                              : (tokens.has(Cue::any_answer) && of_answer) ||
                                                    (tokens.has(Cue::at_random) && page.calls));
  }
}

// As in "print -1", and not in "n-1" or "-1 ≤ x".
bool names_minus_one(std::string_view told) {
  for (std::size_t at = 0; (at = told.find("-1", at)) != told.npos; ++at) {
    const std::string_view after = told.substr(at + 2);
    if ((at == 0 || std::isalnum(static_cast<unsigned char>(told[at - 1])) == 0) &&
        after.find_first_of("0123456789") != 0 && !trimmed(after).starts_with("≤") &&
        !trimmed(after).starts_with('<'))
      return true;
  }
  return false;
}

Strings verdicts_of(const Page& page, std::string_view told, const Strings& answers) {
  const auto is_shown = [&](const auto& holds) {
    return std::ranges::any_of(answers, [&](const std::string& answer) {
      return std::ranges::any_of(check::lines_of(answer), holds);
    });
  };
  Strings verdicts;
  for (const std::string word : {"YES", "NO", "POSSIBLE", "IMPOSSIBLE", "NO SOLUTION", "NONE"}) {
    const std::string small = lower_case(word);
    const std::string line = page.calls ? '"' + small + '"' : small;
    const std::string capital = word[0] + small.substr(1);
    const auto is_quoted = [&](const std::string& one) {
      return has_any(told, {'"' + one + '"', "“" + one + "”", "«" + one + "»", " " + one + " ",
                            " " + one + "."});
    };
    if (is_quoted(word) || contains(told, '"' + capital + '"') ||
        contains(told, "rint " + capital) ||
        is_shown([&](std::string_view own) { return lower_case(trimmed(own)) == line; }))
      verdicts.push_back(line);
  }
  const bool has_negatives =
      is_shown([](std::string_view line) { return contains(line, "-") && trimmed(line) != "-1"; });
  if (names_minus_one(told) && !has_negatives) verdicts.emplace_back("-1");
  if (page.calls && contains(told, "empty")) check::append(verdicts, {"[]", "\"\""});
  return verdicts;
}

}  // namespace

void add_answer_rules(Page& page) {
  add_rules(page.output, Topic::output, page);
  add_rules(page.story, check::is_blank(page.output) ? Topic::story : Topic::input, page);
  add_rules(page.limits, page.calls ? Topic::story : Topic::input, page);
  add_rules(page.explanations, Topic::explanation, page);
  const auto is_boolean = [](const Sample& sample) {
    return sample.output == "true\n" || sample.output == "false\n";
  };
  if (page.calls && std::ranges::all_of(page.samples, is_boolean)) page.any_answer = false;
}

check::SharedParts shared_parts_of(const Page& page, const Strings& answers) {
  const std::string& told = check::is_blank(page.output) ? page.story : page.output;
  check::SharedParts parts{verdicts_of(page, told, answers)};
  const std::vector<std::u32string> sentences = sentences_of(told);
  if (sentences.empty() || answers.empty() ||
      has_any(told, {"not necessar", "have to minimi", "need to minimi", "not required",
                     "필요는 없", "필요가 없", "않아도"}))
    return parts;
  const std::string first = lower_case(utf8_of(sentences[0]));
  const auto all_answers = [&](const auto& holds) {
    return std::ranges::all_of(answers, [&](const std::string& answer) {
      const std::string_view line = trimmed(std::string_view(answer).substr(0, answer.find('\n')));
      return std::ranges::count(parts.verdicts, lower_case(line)) > 0 || holds(line, answer);
    });
  };
  const bool of_length = has_any(first, {"shortest", "longest", "가장 짧은", "가장 긴"});
  parts.first_line =
      !page.calls &&
      (of_length ||
       has_any(first, {"minim", "maxim", "smallest", "largest", "greatest", "optimal", "최소",
                       "최대", "최솟값", "최댓값", "최단", "최장", "最小", "最大"})) &&
      has_any(first, {"first", "첫", "行目"}) && all_answers([](std::string_view line, auto&) {
        return parse_number<double>(line).has_value();
      });
  parts.length = of_length && all_answers([](std::string_view line, const std::string& answer) {
                   return check::count_tokens(answer) == 1 && !parse_number<double>(line) &&
                          !line.starts_with('[');
                 });
  return parts;
}

}  // namespace myosu::statement
