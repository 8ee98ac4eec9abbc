#include "check/problem/helpers/call_form.hpp"

#include "check/input/values.hpp"

namespace myosu::problems {

std::optional<std::size_t> arity_of(const std::string& sample, const Outline& lead,
                                    const Outline& program) {
  if (!lead.entry || lead.entry->most_arguments == 0) return {};
  std::size_t arity = 0;
  try {
    arity = check::parse_arguments(sample, lead.entry->most_arguments).items.size();
  } catch (const Error&) {
    if (lead.reads) return {};
    throw;
  }
  if (arity == 0) return {};
  if (!lead.reads) return arity;
  if (arity < lead.entry->least_arguments || arity > lead.entry->most_arguments) return {};
  if (!lead.prints) return arity;
  // The lead would work either way.
  if (!program.entry) return {};
  const bool looks_like_arguments = arity > 1 && check::contains(sample, ",");
  if (!program.reads || !program.prints || looks_like_arguments) return arity;
  return {};
}

}  // namespace myosu::problems
