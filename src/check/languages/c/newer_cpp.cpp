#include "check/languages/c/newer_cpp.hpp"

#include <map>
#include <utility>

#include "check/syntax/rewriting.hpp"

namespace myosu::check {

// It goes by tokens, since the grammar does not know the form either.
std::string without_deducing_this(const syntax::Tree& tree) {
  const std::vector<syntax::Token>& tokens = tree.tokens();
  const auto at = [&](std::size_t i) { return i < tokens.size() ? tokens[i].text : ""; };
  const auto offset = [&](std::size_t i) { return at(i).data() - tree.text.data(); };
  syntax::Insertions changes;
  std::map<std::string_view, int> recursive;  // by name, with the depth of braces that it lives in
  std::string_view assigned;
  for (std::size_t i = 0, depth = 0; i < tokens.size(); ++i) {
    depth += at(i) == "{" ? 1 : at(i) == "}" ? -1 : 0;
    std::erase_if(recursive, [&](const auto& one) { return std::cmp_less(depth, one.second); });
    if (at(i + 1) == "=" && at(i + 2) == "[") assigned = at(i);
    if (at(i) == "(" && at(i + 1) == "this" && syntax::among(at(i + 2), "auto const")) {
      std::size_t name = i + 2;
      while (syntax::among(at(name), "auto const & &&")) ++name;
      changes.replace(offset(i + 1), offset(i + 1) + at(i + 1).size(), "");
      recursive[assigned] = recursive[at(name)] = static_cast<int>(depth);
    } else if (recursive.contains(at(i)) && at(i + 1) == "(" &&
               !syntax::among(at(i - 1), ". -> ::")) {
      changes.replace(offset(i + 1), offset(i + 1) + 1,
                      "(" + std::string(at(i)) + (at(i + 2) == ")" ? "" : ", "));
    }
  }
  return changes.applied_to(tree.text);
}

bool lacks_newer_library(std::string_view said) {
  constexpr std::string_view names =
      "format print println to fold_left fold_right enumerate zip pairwise adjacent chunk chunk_by "
      "slide stride cartesian_product iota contains find_last flat_map flat_set expected generator "
      "mdspan byteswap";
  const std::size_t first = said.find("error: ");
  std::string line(said.substr(std::min(first, said.size())));
  line.resize(std::min(line.find('\n'), line.size()));
  if (!contains(line, "a member of") && !contains(line, "no member named") &&
      !contains(line, "No such file") && !contains(line, "file not found"))
    return false;
  // These are a missing #include, which no judge forgives.
  if (contains(said, "did you forget to") ||
      (contains(line, "iota") && !contains(line, "ranges") && !contains(line, "views")))
    return false;
  const bool in_std = contains(line, "std") || contains(line, "file");
  std::ranges::replace_if(line, [](unsigned char c) { return !std::isalnum(c) && c != '_'; }, ' ');
  return in_std && std::ranges::any_of(tokens_of(line), [&](std::string_view word) {
           return syntax::among(word, names);
         });
}

}  // namespace myosu::check
