#include "check/spec/shrink/text_model.hpp"

#include <memory>

#include "check/input/values.hpp"
#include "core/numbers.hpp"
#include "core/random.hpp"

namespace myosu::format {
namespace {

using check::Steps;
using Parts = std::vector<std::string_view>;

constexpr std::string_view digit_signs = "0123456789";
constexpr std::size_t most_one_by_one = 200;

Parts digit_runs(std::string_view text) {
  Parts runs;
  for (std::size_t start = 0, end = 0;
       (start = text.find_first_of(digit_signs, end)) != text.npos;) {
    end = text.find_first_not_of(digit_signs, start);
    runs.push_back(text.substr(start, end - start));
  }
  return runs;
}

// A step that puts `instead` in the place of `part`, which lies in `input`.
std::function<std::string()> replacing(const std::shared_ptr<const std::string>& input,
                                       std::string_view part, std::string instead = "") {
  return [input, part, instead = std::move(instead)] {
    return std::string(*input).replace(part.data() - input->data(), part.size(), instead);
  };
}

Steps delete_lines(const std::string& text) {
  const auto input = std::make_shared<const std::string>(check::plain_lines(text));
  const Parts lines = check::lines_of(*input);
  Steps steps;
  check::for_each_chunk(lines.size(), [&](std::size_t from, std::size_t to) {
    const std::size_t start = lines[from].data() - input->data();
    const std::size_t end = lines[to - 1].data() - input->data() + lines[to - 1].size() + 1;
    steps.push_back(replacing(input, std::string_view(*input).substr(start, end - start)));
  });
  return steps;
}

// Each line keeps its first token.
Steps delete_tokens(const std::string& text) {
  const auto input = std::make_shared<const std::string>(text);
  const Parts lines = check::lines_of(*input);
  Steps steps;
  for (std::size_t i = 0; i < std::min(lines.size(), most_one_by_one); ++i) {
    const Parts tokens = check::tokens_of(lines[i]);
    if (tokens.empty()) continue;
    const auto end_of = [&](std::size_t at) { return tokens[at].data() + tokens[at].size(); };
    check::for_each_chunk(tokens.size() - 1, [&](std::size_t from, std::size_t to) {
      steps.push_back(replacing(input, {end_of(from), end_of(to)}));
    });
  }
  return steps;
}

// `path` leads from the arguments to `value`.
void add_item_deletions(const std::shared_ptr<const check::Value>& root, const check::Value& value,
                        const std::vector<std::size_t>& path, Steps& steps) {
  if (value.kind == check::Value::Kind::list) {
    check::for_each_chunk(value.items.size(), [&](std::ptrdiff_t from, std::ptrdiff_t to) {
      steps.emplace_back([=] {
        check::Value arguments = *root;
        check::Value* list = &arguments;
        for (const std::size_t index : path) list = &list->items[index];
        list->items.erase(list->items.begin() + from, list->items.begin() + to);
        return check::show_arguments(arguments);
      });
    });
  }
  for (std::size_t i = 0; i < std::min(value.items.size(), most_one_by_one); ++i) {
    std::vector<std::size_t> deeper = path;
    deeper.push_back(i);
    add_item_deletions(root, value.items[i], deeper, steps);
  }
}

Steps delete_items(const std::string& text) {
  const auto root = std::make_shared<const check::Value>(check::parse_arguments(text));
  Steps steps;
  add_item_deletions(root, *root, {}, steps);
  return steps;
}

// A number never gets a leading zero.
Steps lower_numbers(const std::string& text) {
  const auto input = std::make_shared<const std::string>(text);
  const Parts runs = digit_runs(*input);
  Steps steps;
  for (std::size_t i = 0; i < runs.size() && runs.size() <= most_one_by_one; ++i) {
    if (runs[i][0] == '0') continue;
    Strings lower{"0", "1", std::string(runs[i].substr(0, (runs[i].size() + 1) / 2)),
                  std::string(runs[i].substr(0, std::max<std::size_t>(runs[i].size() - 1, 1)))};
    if (const auto number = parse_number<std::int64_t>(runs[i]))
      check::append(lower, {std::to_string(*number / 2), std::to_string(*number - 1)});
    for (std::string& number : lower) steps.push_back(replacing(input, runs[i], std::move(number)));
  }
  return steps;
}

}  // namespace

TextModel::TextModel(InputKind kind, Strings examples)
    : kind_(kind), examples_(std::move(examples)) {
  ranges_.fill({infinite, -infinite});
  for (const std::string& example : examples_) extend(ranges_, example);
}

void TextModel::extend(Ranges& ranges, const std::string& input) {
  const auto add = [&](std::size_t which, Wide value) {
    ranges.at(which) = {std::min(ranges.at(which).low, value),
                        std::max(ranges.at(which).high, value)};
  };
  const Parts lines = check::lines_of(input);
  add(0, std::ssize(lines));
  for (const std::string_view line : lines) add(1, check::count_tokens(line));
  for (const std::string_view run : digit_runs(input))
    add(2, parse_number<std::int64_t>(run).value_or(INT64_MAX));
}

std::size_t TextModel::size(const std::string& input) const {
  return kind_.arguments ? check::parse_arguments(input).leaves() : check::count_tokens(input);
}

// One number or one string can stand for any amount of work.
bool TextModel::is_tiny(const std::string& input) const {
  constexpr std::uint64_t most_number = 10;
  constexpr std::ptrdiff_t most_letters = 9;
  const auto letters = std::ranges::count_if(
      input, [](char c) { return !check::contains("0123456789-,[]\" \n", {&c, 1}); });
  return InputModel::is_tiny(input) && check::largest_number(input) <= most_number &&
         letters <= most_letters && !check::contains(input, "00");
}

bool TextModel::allows(const std::string& input) const {
  if (kind_.validated) return true;
  Ranges extended = ranges_;
  extend(extended, input);
  return extended == ranges_;
}

// A count may stand anywhere, so that only a validator can say that a row or an item may go.
std::vector<check::Pass> TextModel::passes() const {
  const check::Pass lower{"lower numbers", lower_numbers};
  if (kind_.arguments)
    return kind_.validated ? std::vector<check::Pass>{{"delete items", delete_items}, lower}
                           : std::vector{lower};
  if (!kind_.validated) return {{"delete lines", delete_lines}, lower};
  return {{"delete lines", delete_lines}, {"delete tokens", delete_tokens}, lower};
}

std::vector<check::Axis> TextModel::axes(const std::string& /*input*/) const {
  return {{[this](const std::string& other) { return size(other); }, [](double) { return ""; }}};
}

std::string TextModel::guess(const std::string& best, std::size_t index) const {
  if (index < examples_.size()) return examples_[index];
  Random random(index);
  const Parts runs = digit_runs(best);
  if (runs.empty()) return {};
  const std::string_view run = random.pick(runs);
  return std::string(best).replace(run.data() - best.data(), run.size(), random.pick(runs));
}

}  // namespace myosu::format
