// Finds the fields that a subject refers to.
#pragma once

#include <set>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {

class Binder {
 public:
  Binder(const Facts& facts, Layout& layout);

  /// Indices of fields. One subject always gets the same.
  std::vector<std::size_t> fields_of(const Subject& subject);
  /// One for each field of its subject. With `copied`, numbers have their other reading.
  std::vector<format::Expression> expressions_of(const Term& term, bool copied = false);
  /// Whether it only defines a name, as `n = nums.length` does.
  [[nodiscard]] bool defines(const Fact& fact) const { return definitions_.contains(&fact); }

  /// The variables that have an upper bound so far. Vague words refer to the others.
  std::set<int> bounded;

 private:
  using Indices = std::vector<std::size_t>;

  void define(const Fact& fact);
  [[nodiscard]] Indices where(const auto& holds) const;
  [[nodiscard]] bool is_vertex(std::size_t field) const {
    return layout_.is_vertex(fields_[field].variable);
  }
  [[nodiscard]] Indices by_name(const Subject& subject) const;
  [[nodiscard]] Indices by_path(const Subject& subject, const std::string& name) const;
  [[nodiscard]] Indices by_nouns(const Subject& subject) const;
  [[nodiscard]] Indices by_default(const Subject& subject, const Indices& fitting) const;
  std::optional<format::Expression> product_of_letters(const Subject& subject);

  const Facts& facts_;
  Layout& layout_;
  std::vector<Field>& fields_;
  std::set<const Fact*> definitions_;
  std::vector<std::pair<Subject, Indices>> known_;
};

}  // namespace myosu::statement
