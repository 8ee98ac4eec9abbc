// Tells a problem that calls a function or a class from one that gives standard input. Many stdin
// programs have a function named solution too, and many solutions an unguarded input(), so no one
// sign decides.
#pragma once

#include "check/languages/source.hpp"
#include "check/statement/page/page.hpp"

namespace myosu::problems {

struct Outline {
  std::optional<check::Function> entry;
  bool reads = false;
  bool prints = false;
};

/// How many arguments `sample` holds, if the problem is one of calls. `lead` is the reference, or
/// the program where there is none. Throws Error if the lead can only be called and `sample` is no
/// argument list.
std::optional<std::size_t> arity_of(const std::string& sample, const Outline& lead,
                                    const Outline& program);

/// A source, with the functions that a judge might call.
struct Declarations {
  const check::Source& source;
  std::vector<check::Function> functions;
};

/// The names that the lead's entry most likely has: those on the page, or else those that both
/// programs define and neither calls.
check::Strings likely_entries(const Declarations& lead, const Declarations& program,
                              const statement::Page* page);

/// Adds to a signature what the two programs declare, and what one case and its answer show. Either
/// text may be empty. Throws Error if that is more than Myosu supports.
void complete_signature(check::Signature& signature, const Declarations& lead,
                        const Declarations& program, const statement::Page* page,
                        const std::string& input, const std::string& answer);

}  // namespace myosu::problems
