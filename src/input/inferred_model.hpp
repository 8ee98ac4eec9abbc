// The model of an input that nobody described, inferred from examples.
#pragma once

#include "input/layout.hpp"
#include "input/model.hpp"

namespace myosu::check {

/// Until it has learned, it can only measure.
class InferredModel final : public InputModel {
 public:
  /// As for structure::Layout.
  InferredModel(bool arguments, bool validated) : arguments_(arguments), validated_(validated) {}

  void learn(const std::vector<std::string>& examples) override;
  [[nodiscard]] std::size_t size(const std::string& input) const override;
  [[nodiscard]] bool is_tiny(const std::string& input) const override;
  [[nodiscard]] bool allows(const std::string& input) const override;
  [[nodiscard]] std::vector<Pass> passes() const override;
  [[nodiscard]] std::vector<Axis> axes(const std::string& input) const override;
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const override;
  [[nodiscard]] std::vector<std::string> tests_in(const std::string& input) const override;

 private:
  bool arguments_;
  bool validated_;
  std::vector<std::string> examples_;
  std::optional<structure::Layout> layout_;
};

/// The largest run of digits, as a number. It stops growing at 10^18.
std::uint64_t largest_number(std::string_view input);

}  // namespace myosu::check
