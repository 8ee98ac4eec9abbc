#include "check/languages/javascript/libraries.hpp"

namespace myosu::check {
namespace {

bool is_used_undefined(std::string_view name, const syntax::Nodes& names) {
  bool used = false;
  for (const syntax::Node one : names) {
    if (one.text() != name) continue;
    if (!one.stands_in("new_expression.constructor member_expression.object")) {
      // `_` is also the usual name of a parameter that is not needed.
      if (name == "_" && one.around({syntax::Role::function, syntax::Role::lambda})) continue;
      return false;
    }
    used = true;
  }
  return used;
}

}  // namespace

std::string leetcode_requires(const Source& source) {
  constexpr std::array<std::array<std::string_view, 2>, 5> supplied{
      {{"PriorityQueue", "priority-queue"},
       {"MinPriorityQueue", "priority-queue"},
       {"MaxPriorityQueue", "priority-queue"},
       {"Queue", "queue"},
       {"Deque", "deque"}}};
  const syntax::Nodes names = source.tree->all(syntax::Role::name);
  const bool is_parameter = std::ranges::any_of(names, [](syntax::Node name) {
    return name.reads("_") && name.stands_in("formal_parameters. arrow_function.parameter") &&
           name.around({syntax::Role::function, syntax::Role::lambda}).text().find("_.") !=
               std::string_view::npos;
  });
  std::string statements =
      is_used_undefined("_", names) && !is_parameter ? "const _ = require('lodash'); " : "";
  for (const auto& [name, package] : supplied) {
    if (!is_used_undefined(name, names)) continue;
    statements.append("const { ").append(name).append(" } = require('@datastructures-js/");
    statements.append(package).append("'); ");
  }
  return statements;
}

// npm installs beside the source or above it, or with --global beside node.
std::vector<Path> allow_packages(const Build& build, const Path& node, std::string_view text) {
  std::vector<Path> places;
  for (Path folder = absolute(build.source.path).parent_path(); folder.has_relative_path();
       folder = folder.parent_path())
    places.push_back(folder / "node_modules");
  places.push_back(node.parent_path().parent_path() / "lib" / "node_modules");
  places.insert(places.end(), {"/usr/local/lib/node_modules", "/opt/homebrew/lib/node_modules",
                               "/usr/share/nodejs"});
  if (const char* data = std::getenv("APPDATA")) places.push_back(Path(data) / "npm/node_modules");
  std::vector<Path> found;
  for (const Library& library : all_libraries()) {
    if (library.language != "javascript" || !contains(text, library.module)) continue;
    const auto place = std::ranges::find_if(places, [&](const Path& folder) {
      std::error_code absent;
      return is_directory(folder / library.module, absent);
    });
    if (place == places.end()) continue;
    build.allow_toolchain(*place / library.module);
    found.push_back(*place);
  }
  return found;
}

}  // namespace myosu::check
