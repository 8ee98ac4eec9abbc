#include "input/inferred_model.hpp"

#include <cassert>

#include "input/passes.hpp"
#include "input/relatives.hpp"
#include "input/text.hpp"
#include "input/values.hpp"

namespace myosu::check {

std::uint64_t largest_number(std::string_view input) {
  constexpr std::uint64_t most = 1'000'000'000'000'000'000;
  std::uint64_t largest = 0;
  std::uint64_t number = 0;
  for (const char c : input) {
    number = c >= '0' && c <= '9' ? std::min(10 * number + (c - '0'), most) : 0;
    largest = std::max(largest, number);
  }
  return largest;
}

void InferredModel::learn(const std::vector<std::string>& examples) {
  assert(!examples.empty());
  const auto unusable = [](const std::string& input) {
    return is_blank(input) || find_foreign_byte(input) != input.npos;
  };
  layout_.reset();
  if (unusable(examples.back())) return;
  examples_ = examples;
  std::erase_if(examples_, unusable);
  layout_.emplace(examples_, arguments_, validated_);
}

std::size_t InferredModel::size(const std::string& input) const {
  return arguments_ ? parse_arguments(input).leaves() : count_tokens(input);
}

// One number or one string can stand for any amount of work.
bool InferredModel::is_tiny(const std::string& input) const {
  constexpr std::uint64_t most_number = 10;
  constexpr std::ptrdiff_t most_letters = 9;
  const auto letters = std::ranges::count_if(
      input, [](char c) { return !contains("0123456789-,[]\" \n", {&c, 1}); });
  return InputModel::is_tiny(input) && largest_number(input) <= most_number &&
         letters <= most_letters && !contains(input, "00");
}

bool InferredModel::allows(const std::string& input) const {
  if (validated_) return true;
  auto root = layout_ ? layout_->parse(input) : std::nullopt;
  return root && layout_->keeps_habits(*root);
}

std::vector<Pass> InferredModel::passes() const {
  return layout_ ? structure::shrinking_passes(*layout_) : std::vector<Pass>();
}

std::vector<Axis> InferredModel::axes(const std::string& input) const {
  const Axis tokens{[this](const std::string& other) { return size(other); },
                    [this, input](double fraction) {
                      return layout_ ? with_fewer_tokens(*layout_, input, fraction) : "";
                    }};
  std::vector<Axis> axes = layout_ ? value_axes(*layout_, input) : std::vector<Axis>();
  axes.insert(axes.begin(), tokens);
  return axes;
}

std::string InferredModel::guess(const std::string& best, std::size_t index) const {
  if (!layout_) return {};
  return index < examples_.size() ? examples_[index] : random_relative(*layout_, best, index);
}

std::vector<std::string> InferredModel::tests_in(const std::string& input) const {
  const auto root = layout_ && layout_->has_lines() ? layout_->parse(input) : std::nullopt;
  if (!root) return {};
  const auto is_block = [](const structure::Node& node) { return !node.line; };
  const auto block = std::ranges::find_if(root->items, is_block) - root->items.begin();
  if (block > 1 || std::ranges::count_if(root->items, is_block) != 1 ||
      std::ssize(root->items[block].items) > most_tests)
    return {};
  std::vector<std::string> tests;
  for (const structure::Node& test : root->items[block].items) {
    structure::Node alone = *root;
    alone.items[block].items = {test};
    tests.push_back(layout_->print(alone));
  }
  return tests;
}

}  // namespace myosu::check
