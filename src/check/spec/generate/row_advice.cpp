#include "check/spec/generate/row_advice.hpp"

#include <numeric>

namespace myosu::format {

EdgeAdvice::EdgeAdvice(std::array<int, 2> ends, GraphShape shape, Interval vertices, Random& random)
    : ends_(ends), shape_(shape), random_(random) {
  if (vertices.empty()) return;
  labels_.resize(static_cast<std::size_t>(vertices.high - vertices.low + 1));
  std::iota(labels_.begin(), labels_.end(), static_cast<std::int64_t>(vertices.low));
  // The first and the last vertex are often the root or the goal, so they keep their places.
  if (labels_.size() > 2 && (shape == GraphShape::random_tree || random.percent(50))) {
    std::span inner(labels_.begin() + 1, labels_.end() - 1);
    random.shuffle(inner);
  }
}

void EdgeAdvice::advise(std::int64_t row, bool swapped, Hints& hints) {
  advised_.reset();
  if (row + 1 >= std::ssize(labels_)) return;
  const std::int64_t from = shape_ == GraphShape::path   ? row
                            : shape_ == GraphShape::star ? 0
                                                         : random_.below(row + 1);
  hints[ends_[swapped ? 1 : 0]] = labels_[from];
  hints[ends_[swapped ? 0 : 1]] = labels_[row + 1];
  advised_ = {*hints[ends_[0]], *hints[ends_[1]]};
}

bool EdgeAdvice::followed(const Cursor& cursor) const {
  return !advised_ ||
         advised_ == std::array{cursor.at(ends_[0]).number, cursor.at(ends_[1]).number};
}

void AdvisedRule::list_spares(const std::vector<Domain>& domains, Random& random) {
  constexpr Wide crowded = 8;
  listed_ = true;
  Wide all = 1;
  for (const Domain& domain : domains) all = times(all, domain.size());
  if (all > crowded * rows_expected() + 64) return;
  spares_.resize(static_cast<std::size_t>(all));
  std::iota(spares_.begin(), spares_.end(), 0);
  random.shuffle(spares_);
}

void AdvisedRule::advise(const Format& format, std::span<const Interval> allowed, bool swapped,
                         Random& random, Hints& hints) {
  if (must_join()) {
    // All vertices below the next one that is apart are already joined to the first.
    const auto first = static_cast<std::int64_t>(vertices().low);
    while (joined(first, first + next_vertex_)) ++next_vertex_;
    hints[trait.variables[swapped ? 1 : 0]] = first + random.below(next_vertex_);
    hints[trait.variables[swapped ? 0 : 1]] = first + next_vertex_;
    return;
  }
  if (trait.kind > Trait::Kind::permutation && trait.kind != Trait::Kind::simple) return;
  std::vector<Domain> domains;
  for (std::size_t i = 0; i < allowed.size(); ++i) {
    const Variable& variable = format.variables[trait.variables[i]];
    if (variable.kind == Variable::Kind::text) return;
    domains.emplace_back(variable, allowed[i]);
  }
  if (!listed_) list_spares(domains, random);
  for (values_.resize(domains.size()); !spares_.empty();) {
    std::int64_t code = spares_.back();
    spares_.pop_back();
    for (std::size_t i = 0; i < domains.size(); ++i) {
      const auto size = static_cast<std::int64_t>(std::max<Wide>(domains[i].size(), 1));
      values_[i] = domains[i].size() == 0 ? 0 : domains[i].at(code % size);
      code /= size;
    }
    if (repeats(values_)) continue;
    for (std::size_t i = 0; i < values_.size(); ++i) hints[trait.variables[i]] = values_[i];
    return;
  }
}

}  // namespace myosu::format
