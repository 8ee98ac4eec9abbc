#include "check/languages/source.hpp"

#include <utf8.h>

#include <algorithm>

#include "messages/check.hpp"

namespace myosu::check {
namespace {

// Old Korean encodings turn up in comments, where any stand-in will do. Anywhere else one would
// change the program.
std::string decoded(const Path& file, const std::string& bytes, const Syntax& syntax) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    fail_on_encoding(file.string(), bytes, 0);
  const std::string text = plain_lines(bytes);
  for (const Token& token : tokenize(text, syntax)) {
    const std::size_t at =
        token.kind == Token::Kind::comment ? token.text.find('\0') : find_foreign_byte(token.text);
    if (at != text.npos)
      fail_on_encoding(file.string(), text, token.text.data() - text.data() + at);
  }
  return utf8::replace_invalid(text, '_');
}

// A string that names a data file, as the program would see it.
std::optional<std::string> file_named_by(const Token& token) {
  constexpr std::size_t longest_name = 200;
  if (token.kind != Token::Kind::string || token.text.size() < 2 ||
      token.text.size() > longest_name)
    return {};
  std::string name(token.text.substr(1, token.text.size() - 2));
  const auto named = [&](std::string_view ending) {
    return name.ends_with(ending) && name != ending;
  };
  if (contains(name, "\n") ||
      std::ranges::none_of(std::array{".txt", ".in", ".inp", ".dat", ".out"}, named))
    return {};
  return name;
}

// A path that leads out of the scratch folder, or is Windows', becomes its last part.
LocalFiles localize_files(std::string& text, const Syntax& syntax) {
  constexpr std::size_t most_files = 16;
  LocalFiles files;
  std::string changed;
  const char* copied = text.data();
  for (const Token& token : code_tokens(text, syntax)) {
    std::optional<std::string> name = file_named_by(token);
    if (!name || files.inputs.size() == most_files) continue;
    const std::string last_part = name->substr(name->find_last_of("/\\") + 1);
    if (name->starts_with('/') || contains(*name, "../") || contains(*name, "\\")) {
      name = last_part;
      changed.append(copied, token.text.data() + 1).append(last_part);
      copied = &token.text.back();
    }
    if (contains(last_part, "out")) {
      files.output = *name;
    } else if (std::ranges::count(files.inputs, *name) == 0) {
      files.inputs.push_back(*name);
    }
  }
  text = changed.append(copied);
  return files;
}

}  // namespace

Source::Source(const Path& file, const Languages& languages, const SourceLanguage* run_as)
    : path(file), language(run_as != nullptr ? run_as : languages.of(file)) {
  constexpr std::size_t most_mib = 8;
  if (language == nullptr) {
    std::vector<Sentence> extensions;
    for (const SourceLanguage& known : languages.all())
      extensions.emplace_back(known.extensions[0]);
    fail(say(text::unknown_language, printable(file.string()),
             join(extensions, ", ", extensions.size())));
  }
  text = decoded(file, read_file(file, most_mib), language->toolchain->syntax);
  local_files = localize_files(text, language->toolchain->syntax);
}

bool Source::mentions(std::initializer_list<std::string_view> names) const {
  return std::ranges::any_of(
      tokens(), [&](const Token& token) { return std::ranges::count(names, token.text) > 0; });
}

bool Source::reads_standard_input() const {
  std::string code;  // with no literals and no spaces
  for (const Token& token : tokens())
    code +=
        token.kind == Token::Kind::string && !contains(token.text, "/dev/stdin") ? "'" : token.text;
  return std::ranges::any_of(std::array{"input(", "stdin", "scanf", "cin>", "(cin", "cin.",
                                        "getchar", "gets(", "System.in", "readFileSync", "open(0"},
                             [&](const char* sign) { return contains(code, sign); });
}

bool Source::prints() const {
  return mentions({"print", "println", "printf", "cout", "puts", "putchar", "stdout", "out",
                   "write", "fwrite", "console", "writeSync", "writeFileSync"});
}

}  // namespace myosu::check
