#include "check/source.hpp"

#include <utf8.h>

#include <algorithm>
#include <regex>

#include "check/files.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_bytes = std::size_t{8} << 20;

bool in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
         (c & 0x80) != 0;
}

std::string without_prose(std::string_view text, bool python) {
  std::string code;
  while (!text.empty()) {
    std::size_t size = 1;
    const auto through = [&](std::string_view end, std::size_t from) {
      size = std::min(text.find(end, from), text.size() - end.size()) + end.size();
    };
    if (text.starts_with(python ? "#" : "//")) {
      through("\n", 0);
      code += '\n';
    } else if (!python && text.starts_with("/*")) {
      through("*/", 2);
      code += ' ';
    } else if (text.starts_with(R"(""")") || text.starts_with("'''")) {
      through(text.substr(0, 3), 3);
    } else if (text[0] == '"' || text[0] == '\'') {
      while (size < text.size() && text[size] != text[0] && text[size] != '\n')
        size += text[size] == '\\' ? 2 : 1;
      size = std::min(size + 1, text.size());
      code += ' ';
    } else {
      code += text[0];
    }
    text.remove_prefix(size);
  }
  return code;
}

}  // namespace

Source::Source(const Path& file, const Toolchains& toolchains)
    : path(file), toolchain(toolchains.of(file)) {
  const std::string bytes = read_file(file, most_bytes + 1);
  if (toolchain == nullptr) fail(say(text::unknown_language, printable(file.string())));
  if (bytes.size() > most_bytes) fail(say(text::source_too_big, printable(file.string())));
  if (bytes.starts_with("\xFF\xFE"))
    fail(say(msg::cannot_read, printable(file.string()), msg::not_utf8));
  // Old Korean encodings turn up in comments, where any stand-in will do.
  text = plain_lines(utf8::replace_invalid(bytes, '_'));
  // The copy is UTF-8, whatever a Python comment declares.
  for (std::size_t line = 0, at = 0; line < 2 && at < text.size();
       ++line, at = text.find('\n', at) + 1) {
    const std::size_t word = text.find("coding", at);
    if (toolchain->tongue == Tongue::python && text[at] == '#' && word < text.find('\n', at))
      text[word] = '_';
  }
  code = without_prose(text, toolchain->tongue == Tongue::python);
}

std::optional<Source::Signature> Source::solution() const {
  constexpr std::string_view name = "solution";
  const bool typed = toolchain->native() || toolchain->tongue == Tongue::java;
  for (std::size_t at = code.find(name); at != std::string::npos; at = code.find(name, at + 1)) {
    const std::size_t open = code.find_first_not_of(" \t\n", at + name.size());
    if ((at > 0 && in_name(code[at - 1])) || open == std::string::npos) continue;
    const std::size_t start = code.find_last_of(";{}\n", at) + 1;
    const std::string before = code.substr(start, std::min<std::size_t>(at - start, 200));
    if (!typed &&
        (code[open] == '=' || std::regex_search(before, std::regex(R"(\b(def|function)\s+$)"))))
      return Signature{};
    const std::size_t close = code.find(')', open);
    if (!typed || code[open] != '(' || close == std::string::npos) continue;
    if (std::regex_search(code.substr(close, 200),
                          std::regex(R"(^\)\s*(\{|throws\b|noexcept\b|->))"))) {
      return Signature{before, code.substr(open + 1, close - open - 1)};
    }
  }
  return {};
}

bool Source::reads_standard_input() const {
  return text.find("/dev/stdin") != std::string::npos ||
         std::ranges::any_of(
             std::array{"input(", "stdin", "scanf", "cin >", "cin>", "(cin", "getchar", "System.in",
                        "readFileSync", "open(0"},
             [&](const char* sign) { return code.find(sign) != std::string::npos; });
}

std::string Source::public_class() const {
  std::string outermost;
  int depth = 0;
  for (const char c : code) {
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (depth == 0 && (in_name(c) || !outermost.ends_with(' '))) outermost += in_name(c) ? c : ' ';
  }
  std::smatch match;
  const std::regex declaration(
      R"(\bpublic (?:\w{1,12} ){0,3}?(?:class|interface|enum|record) (\S{1,240}))");
  return std::regex_search(outermost, match, declaration) ? match.str(1) : "Main";
}

}  // namespace myosu::check
