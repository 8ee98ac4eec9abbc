// How each judge differs from the others. docs/judges.md gives the source of each figure.
#pragma once

#include <span>

#include "check/engine/runner.hpp"
#include "check/input/signature.hpp"

namespace myosu::check {

/// What a judge adds to a problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  double memory_factor = 1;
  double extra_mib = 0;

  [[nodiscard]] RunLimits on(RunLimits limits) const;
};

struct JudgeRules {
  struct LanguageAllowance {
    std::string_view language;
    Allowance allowance;
  };
  /// What its javac asks of a source.
  struct Java {
    std::string_view main_class;  ///< empty if any name will do
    bool packages = false;
    int release = 0;  ///< 0 if it is not known to lag behind
  };

  std::string_view name;
  Phrase title;
  /// In small letters: words that only its pages have, and parts of its addresses.
  std::vector<std::string_view> page_marks, addresses;
  std::string_view folder;  ///< its name in a collection of problems, if that is another

  RunLimits limits;  ///< where a problem states none
  std::vector<LanguageAllowance> allowances;
  std::vector<std::string_view> macros;
  Java java;
  /// The form of program that it is known by, if not all read standard input.
  std::optional<Signature::Form> form;

  bool ignores_case = false;
  bool ignores_spacing = false;
  std::optional<double> tolerance;  ///< of a result that is no integer

  [[nodiscard]] Allowance allowance_for(std::string_view language) const;
};

/// The first serves where nothing names a judge.
std::span<const JudgeRules> all_judges();
inline const JudgeRules& default_judge() { return all_judges()[0]; }

/// Each of these gives null if there is no such judge.
const JudgeRules* judge_named(std::string_view name_or_folder);
const JudgeRules* judge_at(std::string_view address);
/// `text` is in small letters.
const JudgeRules* judge_of_page(std::string_view text);
const JudgeRules& judge_calling(Signature::Form form);

/// Not part of its language, and yet there at some judges.
struct Library {
  std::string_view language;
  std::string_view module;  ///< the first part of what a program imports or includes
  std::string_view judges;  ///< their names, between spaces
  std::string_view install;

  [[nodiscard]] bool is_at(const JudgeRules& judge) const;
};

std::span<const Library> all_libraries();

}  // namespace myosu::check
