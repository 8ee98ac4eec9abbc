// Shrinks and scales inputs by their format, so that every step is legal.
#pragma once

#include <memory>

#include "format/format.hpp"
#include "input/inferred_model.hpp"

namespace myosu::format {

/// The format may change between the stages of a search. An input that it does not allow is left to
/// a model inferred from examples.
class FormatModel final : public check::InputModel {
 public:
  FormatModel(bool arguments, bool validated) : inferred_(arguments, validated) {}

  void use(std::shared_ptr<const Format> format) { format_ = std::move(format); }

  void learn(const Words& examples) override;
  [[nodiscard]] std::size_t size(const std::string& input) const override {
    return inferred_.size(input);
  }
  [[nodiscard]] bool is_tiny(const std::string& input) const override {
    return inferred_.is_tiny(input);
  }
  [[nodiscard]] bool allows(const std::string& input) const override;
  [[nodiscard]] std::vector<check::Pass> passes() const override;
  [[nodiscard]] std::vector<check::Axis> axes(const std::string& input) const override;
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const override;
  [[nodiscard]] Words tests_in(const std::string& input) const override;

 private:
  check::InferredModel inferred_;
  std::shared_ptr<const Format> format_;
  bool fits_ = false;
};

}  // namespace myosu::format
