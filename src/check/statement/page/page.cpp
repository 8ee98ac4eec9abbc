#include "check/statement/page/page.hpp"

#include <algorithm>

#include "check/statement/page/html.hpp"

namespace myosu::statement {
namespace {

using Lines = std::vector<std::string_view>;

enum class Part : std::uint8_t {
  story,
  input,
  limits,
  output,
  examples,
  sample_input,
  sample_output,
  joined,
  other
};

// In small letters, and with no spaces, digits or marks.
constexpr std::pair<Part, std::string_view> headings[] = {
    {Part::story,
     "|문제|문제설명|문제내용|problem|problemstatement|description|problemdescription|statement|"
     "task|問題文|"},
    {Part::input,
     "|입력|입력형식|입력설명|매개변수설명|input|inputformat|inputspecification|inputdata|theinput|"
     "入力|"},
    {Part::limits,
     "|제한|제한사항|제한조건|제약사항|제약조건|조건|constraints|constraint|limits|制約|"},
    {Part::output,
     "|출력|출력형식|출력설명|output|outputformat|outputspecification|outputdata|theoutput|出力|"},
    {Part::examples,
     "|입출력예|입출력예제|입출력예시|예제입출력|예제|example|examples|sample|samples|"
     "sampletests|"},
    {Part::sample_input,
     "|예제입력|입력예|입력예시|입력예제|sampleinput|exampleinput|inputexample|inputsample|"
     "入力例|"},
    {Part::sample_output,
     "|예제출력|출력예|출력예시|출력예제|sampleoutput|exampleoutput|outputexample|outputsample|"
     "出力例|"},
    {Part::joined, "|sampleinputsampleoutput|"},
    {Part::other,
     "|힌트|노트|출처|서브태스크|알고리즘분류|채점및기타정보|비슷한문제|링크|시간제한|메모리제한|"
     "점수|메모|입출력예설명|"
     "입출력예에대한설명|테스트케이스구성안내|정확성테스트케이스제한사항|"
     "효율성테스트케이스제한사항|제한시간안내|댓글|note|notes|hint|hints|scoring|subtasks|"
     "explanation|followup|language|"
     "sourcecode|topics|interaction|言語|ソースコード|"}};

std::optional<Part> heading_of(std::string_view line) {
  constexpr std::size_t longest = 80;
  line = trimmed(line);
  if (line.empty() || line.size() > longest ||
      std::islower(static_cast<unsigned char>(line[0])) != 0)
    return {};
  if (line.ends_with(')') || line.ends_with("):")) line = line.substr(0, line.find('('));
  if (line.find(':') < line.find_last_not_of(" :]*")) return {};  // as in "Output: 2"
  std::string key = lower_case(line);
  std::erase_if(key, [](char c) { return check::contains(" \t0123456789[]#*:-", {&c, 1}); });
  for (const std::string_view button : {"복사", "copy", "copy"}) {
    if (key.ends_with(button)) key.resize(key.size() - button.size());
  }
  for (const auto& [part, keys] : headings) {
    if (!key.empty() && !check::contains(key, "|") && check::contains(keys, "|" + key + "|"))
      return part;
  }
  return {};
}

// Also as in `var twoSum = function`.
std::set<std::string> function_names_in(std::string text) {
  constexpr std::size_t most = 1000;
  check::replace_all(text, " = function", "");
  std::set<std::string> names;
  for (std::size_t at = 0, start = 0; at < text.size() && names.size() < most; ++at) {
    if (text[at] == '(' && start < at) names.insert(text.substr(start, at - start));
    if (std::isalnum(static_cast<unsigned char>(text[at])) == 0 && text[at] != '_') start = at + 1;
  }
  return names;
}

class Splitter {
 public:
  Page run(std::string_view text) {
    for (const std::string_view line : check::lines_of(text)) {
      std::optional<Part> next = heading_of(line);
      if (line.starts_with("Follow up") || line.starts_with("Follow-up") ||
          line.starts_with("Note: This question is the same"))
        next = Part::other;
      // LeetCode's "Example 1:" has labels of its own, which look like headings.
      if (labelled_ &&
          (next == Part::input || next == Part::output || line.starts_with("Explanation")))
        next.reset();
      if (next)
        labelled_ =
            next == Part::examples && line.starts_with("Example") && trimmed(line).ends_with(':');
      if (!next && lines_.empty() && (trimmed(line) == "Copy" || trimmed(line) == "복사")) continue;
      if (!next) {
        lines_.push_back(line);
        continue;
      }
      // After the input has been described, the same headings stand above the samples.
      if (next == Part::input && (seen_output_ || part_ == Part::output || part_ == Part::examples))
        next = Part::sample_input;
      if (next == Part::output && part_ == Part::sample_input) next = Part::sample_output;
      end_part(true);
      if (next == Part::story && !page_.samples.empty()) return std::move(page_);  // a translation
      if (next == Part::story) page_ = {}, seen_output_ = false;
      part_ = *next;
    }
    end_part(false);
    return std::move(page_);
  }

 private:
  void end_part(bool closed) {
    const auto add_to = [&](std::string& section) {
      for (const std::string_view line : lines_) section.append(line).push_back('\n');
    };
    if (part_ == Part::story) add_to(page_.story);
    if (part_ == Part::input) add_to(page_.input);
    if (part_ == Part::limits) add_to(page_.limits);
    if (part_ == Part::output) add_to(page_.output);
    if (part_ == Part::sample_input) sample_input_ = lines_;
    if (part_ == Part::sample_output) add_sample(sample_input_, lines_, closed, page_);
    if (part_ == Part::joined) add_joined();
    if (part_ == Part::examples) {
      add_table_samples(lines_, page_);
      add_labelled_sample(lines_, page_);
    }
    seen_output_ = seen_output_ || part_ == Part::output || part_ == Part::sample_output;
    lines_.clear();
  }

  void add_joined() {
    const auto middle = std::ranges::find(lines_, cell_break);
    if (middle != lines_.end() && middle + 1 != lines_.end()) {
      add_sample({lines_.begin(), middle}, {middle + 1, lines_.end()}, false, page_);
      return;
    }
    Page whole;
    add_sample({}, lines_, false, whole);
    if (!whole.samples.empty()) page_.joined_samples.push_back(whole.samples[0].output);
  }

  Page page_;
  Part part_ = Part::story;
  Lines lines_;
  Lines sample_input_;
  bool seen_output_ = false;
  bool labelled_ = false;
};

}  // namespace

Page split_page(std::string_view text) {
  std::string plain = is_html(text) ? text_of_html(text) : std::string(text);
  check::replace_all(plain, "\u00A0", " ");
  Page page = Splitter().run(plain);
  if (page.calls) page.function_names = function_names_in(plain);
  add_answer_rules(page);
  add_judges_rules(plain, page);
  return page;
}

}  // namespace myosu::statement
