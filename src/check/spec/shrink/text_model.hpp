// Measures any input, and shrinks one that no format fits by deleting and lowering its parts.
#pragma once

#include "check/input/input_model.hpp"
#include "check/spec/model/format.hpp"

namespace myosu::format {

struct InputKind {
  bool arguments = false;  ///< the inputs are those of `solution()`
  bool validated = false;  ///< a validator or a format file rejects any illegal one
};

class TextModel : public check::InputModel {
 public:
  explicit TextModel(InputKind kind, Strings examples = {});

  [[nodiscard]] std::size_t size(const std::string& input) const override;
  [[nodiscard]] bool is_tiny(const std::string& input) const override;
  /// With no validator, only what keeps within the examples' ranges.
  [[nodiscard]] bool allows(const std::string& input) const override;
  [[nodiscard]] std::vector<check::Pass> passes() const override;
  [[nodiscard]] std::vector<check::Axis> axes(const std::string& input) const override;
  /// The examples, and then `best` with one number changed.
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const override;

 protected:
  InputKind kind_;
  Strings examples_;

 private:
  /// Of the number of lines, the tokens on a line, and the numbers.
  using Ranges = std::array<Interval, 3>;
  static void extend(Ranges& ranges, const std::string& input);

  Ranges ranges_;
};

}  // namespace myosu::format
