#include "check/problem/helpers/form_finder.hpp"

#include "messages/calls.hpp"

namespace myosu::problems {
namespace {

using namespace check;

bool takes(const Function& function, std::size_t arity) {
  return function.least_arguments <= arity && arity <= function.most_arguments;
}

}  // namespace

Declarations FormFinder::declarations_of(const Source& source,
                                         const std::optional<Signature>& signature) const {
  return {source, functions_of(source, {.signature = signature})};
}

// A function too may take a list of words and a list of lists.
bool FormFinder::is_design(const Signature& shown) const {
  const std::string& name = shown.entry().name;
  const std::string in_c = lower_case(name.substr(0, 1)) + name.substr(1) + "Create";
  return lead.mentions(name + " " + in_c) ||
         (!lead.reads_standard_input() && !find_entry(declarations_of(lead, {}).functions, {}));
}

std::optional<Signature> FormFinder::find() {
  const bool reads = lead.reads_standard_input();
  if (inputs.empty() && !reads) inputs = {generated()};
  if (const auto design = design_shown_by(inputs); design && is_design(*design))
    return completed(*design);
  const std::vector<Function> functions = declarations_of(lead, {}).functions;
  const Outline outline{find_entry(functions, {}), reads, lead.prints()};
  if (!outline.entry && !reads && !outline.prints && !functions.empty() && !lead.mentions("main") &&
      std::ranges::count(functions, "", &Function::owner) == 0)
    fail(say(check::text::unsupported,
             say(check::text::judge_drives_class, printable(functions.back().owner))));
  if (!outline.entry && !reads && page != nullptr && page->calls)
    return Signature::of_solution(page->arguments.size());
  if (!outline.entry || outline.entry->most_arguments == 0) return {};
  if (inputs.empty()) inputs = {generated()};
  std::optional<std::size_t> arity;
  const Outline other = &lead == &program || !reads
                            ? outline
                            : Outline{find_entry(declarations_of(program, {}).functions, {}),
                                      program.reads_standard_input(), program.prints()};
  try {
    arity = arity_of(inputs[0], outline, other);
  } catch (const Error& error) {
    if (&lead != &program) blame_case(error, inputs[0]);  // else the program fits no such input
  }
  return arity ? std::optional(completed(Signature::of_solution(*arity))) : std::nullopt;
}

Signature FormFinder::completed(Signature signature) {
  const Declarations leads = declarations_of(lead, signature);
  std::optional<Function> entry = find_entry(leads.functions, signature.arity());
  if (!signature.is_design()) {
    if (entry && entry->is_solution() && !inputs.empty() && !takes(*entry, signature.arity()))
      fail(say(check::text::other_argument_count, signature.arity(), printable(lead.name()),
               entry->parameters.size()));
    if (!entry || entry->is_solution()) return signature;
    signature.form = Signature::Form::method;
    signature.methods[0].name = entry->name;
  }
  const Declarations own = &lead == &program ? leads : declarations_of(program, signature);
  if (!signature.is_design()) {
    entry = find_entry(leads.functions, signature.arity(), likely_entries(leads, own, page));
    signature.methods[0].name = entry->name;
  }
  complete_signature(signature, leads, own, page, inputs.empty() ? "" : inputs[0], answer);
  const std::size_t arity = signature.arity();
  if (!signature.is_design() && !inputs.empty() && !takes(*entry, arity))
    fail(say(check::text::unsupported,
             say(check::text::judge_builds_arguments, printable(entry->name), arity,
                 entry->parameters.size())));
  return signature;
}

}  // namespace myosu::problems
