// Finds out what a problem's judge calls, from its files and the two programs.
#pragma once

#include "check/languages/program_builder.hpp"
#include "check/problem/helpers/call_form.hpp"

namespace myosu::problems {

struct FormFinder {
  /// The reference, or the program where there is none.
  const check::Source& lead;
  const check::Source& program;
  const statement::Page* page = nullptr;
  /// The first few cases, and the answer to the first if it has one.
  check::Strings inputs;
  std::string answer;
  /// Serves where there are no `inputs`. It may have to build a generator.
  std::function<std::string()> generated;
  std::function<std::vector<check::Function>(const check::Source&, const check::Target&)>
      functions_of;
  /// Throws, for a case that is no list of arguments though the reference takes nothing else.
  std::function<void(const Error&, const std::string&)> blame_case;

  /// Nothing for standard input. Throws Error for a problem that is not supported.
  std::optional<check::Signature> find();
  /// The same, where a format file gives the arguments.
  check::Signature completed(check::Signature signature);

 private:
  [[nodiscard]] bool is_design(const check::Signature& shown) const;
  Declarations declarations_of(const check::Source& source,
                               const std::optional<check::Signature>& signature) const;
};

}  // namespace myosu::problems
