// Shrinks and scales inputs by their format, so that every step keeps to it.
#pragma once

#include "check/spec/shrink/text_model.hpp"

namespace myosu::format {

class FormatModel final : public TextModel {
 public:
  struct Parts {
    Format format;
    /// If `format` is inferred: one with fewer guesses. Only a validator can allow its inputs.
    std::optional<Format> looser;
    Strings examples;
    std::string assumed;
  };

  FormatModel(InputKind kind, Parts parts)
      : TextModel(kind, std::move(parts.examples)),
        format(std::move(parts.format)),
        looser_(std::move(parts.looser)),
        assumed_(std::move(parts.assumed)) {}

  [[nodiscard]] bool allows(const std::string& input) const override;
  [[nodiscard]] std::vector<check::Pass> passes() const override;
  [[nodiscard]] std::vector<check::Axis> axes(const std::string& input) const override;
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const override;
  [[nodiscard]] Strings tests_in(const std::string& input) const override;
  [[nodiscard]] std::string assumed() const override { return assumed_; }

  const Format format;

 private:
  std::optional<Format> looser_;
  std::string assumed_;
};

}  // namespace myosu::format
