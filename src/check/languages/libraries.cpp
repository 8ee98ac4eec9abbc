#include "check/languages/libraries.hpp"

#include "check/syntax/parts.hpp"
#include "messages/judges.hpp"

namespace myosu::check {
namespace {

bool serves(const Library& library, const Source& source) {
  const std::string& language = source.language->name;
  return library.language == (language == "pypy" ? "python" : language);
}

// As a whole word, or as the first part of a path.
bool names_module(std::string_view text, std::string_view module) {
  for (std::size_t at = 0; (at = text.find(module, at)) != text.npos; ++at) {
    const std::string_view after = text.substr(at + module.size(), 1);
    if ((at == 0 || contains(" ,<\"'`", text.substr(at - 1, 1))) && contains(" ,./:>\"'`", after))
      return true;
  }
  return false;
}

bool is_imported(const Library& library, const Source& source) {
  if (!source.language->toolchain->has_own_grammar) return source.mentions(library.module);
  const auto imports = [&](syntax::Node node) {
    return (node.is(syntax::Role::import) || calls(node, "require")) &&
           names_module(node.text(), library.module);
  };
  return std::ranges::any_of(source.tree->all(syntax::Role::import), imports) ||
         std::ranges::any_of(source.tree->all(syntax::Role::call), imports);
}

bool says_missing(std::string_view line, std::string_view module) {
  for (const std::string_view words :
       {"Error: No module named ", "Cannot find module ", "fatal error: ", "unresolved import ",
        "find crate for ", "undeclared crate or module ", "unlinked crate "}) {
    const std::size_t at = line.find(words);
    if (at != line.npos && names_module(line.substr(at + words.size(), module.size() + 2), module))
      return true;
  }
  return false;
}

}  // namespace

std::vector<const Library*> libraries_in(const Source& source) {
  std::vector<const Library*> used;
  for (const Library& library : all_libraries()) {
    if (serves(library, source) && is_imported(library, source)) used.push_back(&library);
  }
  return used;
}

std::optional<Sentence> missing_library(const Source& source, std::string_view said) {
  for (const Library& library : all_libraries()) {
    if (!serves(library, source) || !contains(said, library.module) ||
        std::ranges::none_of(lines_of(said), [&](std::string_view line) {
          return says_missing(line, library.module);
        }))
      continue;
    std::vector<Sentence> judges;
    for (const JudgeRules& judge : all_judges()) {
      if (library.is_at(judge)) judges.emplace_back(judge.title);
    }
    return say(text::missing_library, printable(source.name()), library.module,
               join(judges, ", ", judges.size()), library.install);
  }
  return {};
}

}  // namespace myosu::check
