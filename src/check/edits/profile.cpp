#include "check/edits/profile.hpp"

#include "check/languages/build.hpp"
#include "check/syntax/rewriting.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"

namespace myosu::edits {
namespace {

// What a sort calls counts for the line that sorts. So does a function that only computes, which
// would otherwise get the time of the rest of its caller's line too.
bool counts_for_caller(Node function) {
  if (!function) return false;
  if (function.all(Role::loop).empty() && function.all(Role::call).empty() &&
      function.all(Role::creation).empty() && !name_of(function).reads("main solution"))
    return true;
  const std::string_view name = name_of(function).text();
  return check::contains(callee_of(call_taking(function)).text(), "sort") ||
         name.starts_with("operator") || syntax::among(name, "cmp comp compare compareTo");
}

}  // namespace

std::string with_profile(const Tree& tree, const std::set<int>& left_out) {
  using check::embedded_file;
  if (tree.dialect == Dialect::python)
    return std::string(embedded_file("python/profile.py")) + "myosu_profile(" +
           json_string(tree.text) + ")\n";
  syntax::Insertions marks;
  const auto mark = [&](Node node) {
    return (tree.dialect == Dialect::java ? "MyosuProfile.at(" : "myosu_at(") +
           std::to_string(node.line()) + ")";
  };
  std::map<Node, bool> unmarked;
  for (const Node statement : statements_in(tree, tree.root())) {
    const Node function = statement.around({Role::function, Role::lambda});
    if (!unmarked.contains(function)) unmarked[function] = counts_for_caller(function);
    if (left_out.contains(statement.line()) || unmarked[function]) continue;
    const bool bare = is_bare(tree, statement);
    marks.wrap(statement, (bare ? "{ " : "") + mark(statement) + "; ", bare ? " }" : "");
    if (!statement.is(Role::loop)) continue;
    // Java knows that `while (true)` never ends, so its mark goes into its body.
    const Node condition = condition_of(statement);
    if (condition && !condition.is(Role::boolean)) {
      marks.wrap(condition, mark(condition) + " && (", ")");
    } else if (is_plain_block(body_of(statement)) || is_statement(tree, body_of(statement))) {
      marks.wrap(body_of(statement), "{ " + mark(statement) + "; ", " }");
    }
  }
  const std::string text = marks.applied_to(tree.text);
  if (tree.grammar.has_macros) return "int myosu_at(int line);\n#line 1\n" + text;
  return text + (tree.dialect == Dialect::java ? "\n" : "\n;") +
         std::string(embedded_file(tree.dialect == Dialect::java ? "java/MyosuProfile.java"
                                                                 : "javascript/profile.cjs"));
}

Profile profile_in(std::string_view standard_error, bool stopped) {
  constexpr std::string_view sign = "@myosu-costs ";
  Profile profile;
  for (std::string_view line : check::lines_of(standard_error)) {
    if (!line.starts_with(sign) || !line.ends_with('.')) continue;
    const auto words = check::tokens_of(line.substr(sign.size()));
    const auto number = [&](std::size_t at) {
      return parse_number<std::int64_t>(words[at]).value_or(0);
    };
    Costs& costs = profile.reports.emplace_back();
    for (std::size_t at = 0; at + 3 < words.size(); at += 3)
      costs[static_cast<int>(number(at))] = {number(at + 1), static_cast<double>(number(at + 2))};
  }
  const std::vector<int> marks = check::marks_in(standard_error);
  const bool ends_in_mark =
      !marks.empty() && standard_error.rfind("@myosu") == standard_error.rfind("@myosu ");
  if (stopped && ends_in_mark && std::ranges::count(marks, marks.back()) == 1)
    profile.last_new_line = marks.back();
  return profile;
}

}  // namespace myosu::edits
