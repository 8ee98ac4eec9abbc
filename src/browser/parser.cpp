// tree-sitter in a page. `myosuParse` is that of web/page/check/parser.ts.
#include "check/syntax/parser.hpp"

#include <emscripten/val.h>

#include <set>

#include "check/engine/errors.hpp"
#include "messages/browser.hpp"

namespace myosu::syntax {

std::vector<ParsedNode> parse(Dialect dialect, const std::string& text) {
  using emscripten::val;
  static std::set<std::string> known_names;
  const val reply = val::global("myosuParse")(static_cast<int>(dialect), text).await();
  if (reply.isString())
    throw check::MachineError(say(check::text::browser_fails, printable(reply.as<std::string>())));
  std::vector<std::string_view> names;
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(reply["names"]))
    names.emplace_back(*known_names.insert(name).first);
  const auto numbers = emscripten::convertJSArrayToNumberVector<int>(reply["nodes"]);
  std::vector<ParsedNode> nodes;
  for (auto at = numbers.begin(); at != numbers.end(); at += 7) {
    nodes.push_back({names.at(at[0]), names.at(at[1]), static_cast<std::uint32_t>(at[2]),
                     static_cast<std::uint32_t>(at[3]), at[4], at[5] != 0, at[6] != 0});
  }
  return nodes;
}

}  // namespace myosu::syntax
