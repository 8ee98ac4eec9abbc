// What a page says of the function or the class that its judge calls.
#include "check/statement/page/page.hpp"

namespace myosu::statement {
namespace {

using check::contains;
using check::Method;
using check::Shape;

// As in "void put(int key, int value) Inserts a key".
void read_declaration(std::string_view story, Method& method) {
  const std::string opening = method.name + "(";
  for (std::size_t at = 0; (at = story.find(opening, at)) != story.npos; ++at) {
    if (at > 0 && std::isalnum(static_cast<unsigned char>(story[at - 1])) != 0) continue;
    const std::string_view rest = story.substr(at + opening.size());
    std::string list(rest.substr(0, rest.find_first_of(")\n")));
    std::ranges::replace(list, ',', '\n');
    const std::vector<std::string_view> declared = check::lines_of(list);
    if (declared.size() != method.parameters.size() ||
        std::ranges::any_of(declared, check::is_blank))
      continue;
    method.names.clear();
    for (std::size_t i = 0; i < declared.size(); ++i) {
      method.names.emplace_back(check::tokens_of(declared[i]).back());
      if (contains(declared[i], "TreeNode ")) method.parameters[i].kind = Shape::Kind::tree;
      if (contains(declared[i], "ListNode ")) method.parameters[i].kind = Shape::Kind::linked_list;
    }
    return;
  }
}

}  // namespace

check::Signature signature_on(const Page& page, const check::Strings& samples,
                              const check::Signature* known) {
  const std::string told = lower_case(page.story + page.limits);
  const check::Value first = check::parse_arguments(samples.at(0), page.arguments.size());
  const auto design = page.arguments.empty() ? check::design_shown_by(samples) : std::nullopt;
  check::Signature signature =
      known != nullptr ? *known
                       : design.value_or(check::Signature::of_solution(first.items.size()));
  if (!signature.is_design()) signature.methods[0].names = page.arguments;
  if (known == nullptr && !design)
    guess_nodes(signature.methods[0], first, contains(told, " tree"), contains(told, "linked"));
  const bool complete =
      std::ranges::any_of(std::array{"of a complete binary tree", "to be complete"},
                          [&](const char* words) { return contains(told, words); });
  for (Method& method : signature.methods) {
    if (signature.is_design()) read_declaration(page.story, method);
    for (Shape& shape : method.parameters) shape.complete = complete && shape.is_tree();
  }
  return signature;
}

}  // namespace myosu::statement
