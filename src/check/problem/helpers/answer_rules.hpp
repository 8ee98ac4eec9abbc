// What judges the outputs of a problem of the user's own.
#pragma once

#include "check/problem/helpers/helper_builder.hpp"

namespace myosu::problems {

class AnswerRules {
 public:
  /// The builder has chosen its form. Its helpers then know how to compare answers. Throws Error if
  /// the samples are those of an interactive problem.
  AnswerRules(const ProblemFiles& parts, HelperBuilder& builder);

  /// Once the reference is built: what it does not share with a sample is not compared.
  void hear_reference(const check::Worker& worker);
  [[nodiscard]] std::vector<Sentence> notes() const;

  check::OutputRules rules;
  check::Answers answers{};

 private:
  const Helpers& helpers_;
  std::vector<check::Case> samples_;  // the first few that are small
  std::shared_ptr<check::SharedParts> shared_;
  bool order_from_page_ = false;
};

}  // namespace myosu::problems
