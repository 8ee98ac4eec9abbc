#include "check/spec/shrink/format_model.hpp"

#include "check/spec/generate/cases.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/shrink/edits.hpp"
#include "check/spec/shrink/passes.hpp"

namespace myosu::format {

bool FormatModel::allows(const std::string& input) const {
  return (looser_ && kind_.validated) || !objection_to(format, input);
}

std::vector<check::Pass> FormatModel::passes() const {
  std::vector<check::Pass> passes = shrinking_passes(format);
  if (!looser_ || !kind_.validated) return passes;
  for (const auto& more : {shrinking_passes(*looser_), TextModel::passes()})
    passes.insert(passes.end(), more.begin(), more.end());
  return passes;
}

// A generator may never make a small input, and the times of small ones are wanted all the same.
std::vector<check::Axis> FormatModel::axes(const std::string& input) const {
  const auto family = [&](bool sizes) -> check::Family {
    if (!looser_ || kind_.validated) return scaled_family(format, input, sizes);
    return scaled_family(*looser_, input, sizes);
  };
  const check::Family by_sizes = family(true);
  return {{[this](const std::string& other) { return size(other); }, by_sizes},
          {[](const std::string& other) { return other.size(); }, by_sizes},
          {check::largest_number, by_sizes},
          {check::largest_number, family(false)}};
}

std::string FormatModel::guess(const std::string& best, std::size_t index) const {
  if (index < examples_.size()) return examples_[index];
  Random random(index);
  const Style style = random_style(random, index % 4 == 0 ? 0.7 : 0.2);
  return (index % 2 == 0 ? build_case(format, style, random, 3)
                         : mutant_of(format, best, style, random))
      .value_or("");
}

Strings FormatModel::tests_in(const std::string& input) const {
  const std::vector<int>& top = format.scopes[0].variables;
  const Variable& rows = format.variables[top.back()];
  const auto read = read_input(format, input);
  const Data* whole = std::get_if<Data>(&read);
  if (whole == nullptr || top.size() > 2 || rows.inner == none || !format.scopes[rows.inner].block)
    return {};
  const std::int64_t count = whole->items[rows.slot].number;
  Strings tests;
  for (std::int64_t i = 0; i < count && count <= most_tests; ++i) {
    Data one = *whole;
    drop_rows(format, top[0], one.items.data(), i + 1, count);
    drop_rows(format, top[0], one.items.data(), 0, i);
    tests.push_back(print_input(format, one));
  }
  return tests;
}

}  // namespace myosu::format
