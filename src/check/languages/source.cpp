#include "check/languages/source.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>

#include "check/syntax/parts.hpp"
#include "check/syntax/rewriting.hpp"
#include "messages/calls.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

using syntax::Node;
using syntax::Role;
using syntax::Token;
using syntax::Tree;

// Old Korean encodings turn up in comments, where any stand-in will do. Anywhere else one would
// change the program.
void require_plain_code(const Path& file, const Tree& tree) {
  const std::string_view text = tree.text;
  const auto require = [&](std::string_view part, std::size_t at) {
    if (at != part.npos) fail_on_encoding(file.string(), text, part.data() - text.data() + at);
  };
  std::string_view rest = text;
  for (const std::string_view comment : tree.comments()) {
    const std::string_view code = rest.substr(0, comment.data() - rest.data());
    require(code, find_foreign_byte(code));
    require(comment, comment.find('\0'));
    rest.remove_prefix(code.size() + comment.size());
  }
  require(rest, find_foreign_byte(rest));
}

// The data file that a string names, as the program would see it.
std::optional<std::string> file_named_by(const Token& token) {
  constexpr std::size_t longest_name = 200;
  if (token.role != Role::string || token.text.size() > longest_name) return {};
  std::string name(syntax::inside_quotes(token.text));
  const auto named = [&](std::string_view ending) {
    return name.ends_with(ending) && name != ending;
  };
  if (contains(name, "\n") ||
      std::ranges::none_of(std::array{".txt", ".in", ".inp", ".dat", ".out"}, named))
    return {};
  return name;
}

// A string that is compared or printed only looks like the name of a file.
bool is_only_text(Node literal) {
  return applies(literal.parent(), "== != === !== << in") ||
         calls(call_taking(literal),
               "print println printf puts log equals endsWith endswith strcmp");
}

// USACO's guides teach `setIO("name")`, which adds ".in" and ".out".
std::optional<std::string> stem_of_files(const Tree& tree) {
  const auto has = [&](std::string_view ending) {
    return std::ranges::any_of(tree.tokens(), [&](const Token& token) {
      return token.role == Role::string && syntax::inside_quotes(token.text).ends_with(ending) &&
             (syntax::inside_quotes(token.text) == ending || contains(token.text, "}."));
    });
  };
  if (!has(".in") || !has(".out")) return {};
  for (const Token& token : tree.tokens()) {
    const std::string_view word = syntax::inside_quotes(token.text);
    if (token.role != Role::string || word.size() < 2 ||
        !std::ranges::all_of(word, [](unsigned char c) { return std::isalnum(c) || c == '_'; }))
      continue;
    const Token* before = &token == tree.tokens().data() ? &token : &token - 1;
    const bool is_named = *before == "=" || before->role == Role::name;
    if (is_named || (*before == "(" && before != tree.tokens().data() &&
                     std::ranges::any_of(tree.all(Role::function), [&](Node function) {
                       return name_of(function).text() == before[-1].text;
                     })))
      return std::string(word);
  }
  return {};
}

// A path that leads out of the scratch folder, or is Windows', becomes its last part. The source's
// own folder becomes the current one.
std::string with_local_files(const Tree& tree, LocalFiles& files) {
  constexpr std::size_t most_files = 16;
  std::set<const char*> only_text;
  std::set<const char*> appended;
  for (const Node literal : tree.all(Role::string)) {
    if (!file_named_by({Role::string, literal.text()})) continue;
    if (is_only_text(literal)) only_text.insert(literal.text().data());
    if (applies(literal.parent(), "+") && literal.field() == "right")
      appended.insert(literal.text().data());
  }
  syntax::Insertions changes;
  for (const Token& token : tree.tokens()) {
    std::optional<std::string> name = file_named_by(token);
    if (!name || files.inputs.size() == most_files || only_text.contains(token.text.data()))
      continue;
    const std::string last_part = name->substr(name->find_last_of("/\\") + 1);
    if (contains(last_part, "}")) continue;
    if (name->starts_with('/') || contains(*name, "../") || contains(*name, "\\") ||
        contains(*name, "}")) {
      const std::size_t end = &token.text.back() - tree.text.data();
      changes.replace(end - name->size(), end,
                      (appended.contains(token.text.data()) ? "/" : "") + last_part);
      name = last_part;
    }
    if (contains(last_part, "out") && !last_part.ends_with(".in") && !last_part.ends_with(".inp")) {
      files.output = *name;
    } else if (std::ranges::count(files.inputs, *name) == 0) {
      files.inputs.push_back(*name);
    }
  }
  for (const Node name : files.inputs.empty() ? syntax::Nodes() : tree.all(Role::name)) {
    if (name.reads("__dirname __file__") && !name.around({Role::string}))
      changes.replace(name.from(), name.to(), name.reads("__dirname") ? "'.'" : "'./source'");
  }
  if (const auto stem = stem_of_files(tree)) {
    files.inputs.push_back(*stem + ".in");
    files.output = *stem + ".out";
  }
  return changes.applied_to(tree.text);
}

// A function that the source defines itself is not the library's.
bool calls_library(const Tree& tree, std::string_view names) {
  std::set<std::string_view> own;
  for (const Node function : tree.all(Role::function)) own.insert(name_of(function).text());
  return std::ranges::any_of(tree.all(Role::call), [&](Node call) {
    return calls(call, names) && (receiver_of(call) || !own.contains(callee_of(call).text()));
  });
}

// As in `System.in`, also in a static import.
bool names_stream(const Tree& tree, std::string_view stream) {
  const std::array<std::string_view, 3> words{"System", ".", stream};
  return !std::ranges::search(tree.tokens(), words, {}, &Token::text).empty();
}

}  // namespace

Source::Source(const Path& file, const Languages& languages, const SourceLanguage* run_as)
    : path(file), language(run_as != nullptr ? run_as : languages.of(file)) {
  constexpr std::size_t most_mib = 8;
  if (language == nullptr) {
    if (syntax::among(file.extension().string(), ".sql .sh"))
      fail(say(text::unsupported, text::is_sql));
    std::vector<Sentence> extensions;
    for (const SourceLanguage& known : languages.all())
      extensions.emplace_back(known.extensions[0]);
    fail(say(text::unknown_language, printable(file.string()),
             join(extensions, ", ", extensions.size())));
  }
  const std::string bytes = read_file(file, most_mib);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    fail_on_encoding(file.string(), bytes, 0);
  tree = std::make_shared<Tree>(language->toolchain->dialect, plain_lines(bytes));
  require_plain_code(file, *tree);
  *this = with_text(utf8::replace_invalid(with_local_files(*tree, local_files), '_'));
}

Source Source::with_text(std::string other) const {
  Source copy = *this;
  copy.text = std::move(other);
  if (copy.text != tree->text) copy.tree = std::make_shared<Tree>(tree->dialect, copy.text);
  return copy;
}

bool Source::mentions(std::string_view words) const {
  return std::ranges::any_of(tree->tokens(), [&](const Token& token) {
    return token.role == Role::name && syntax::among(token.text, words);
  });
}

// C's own names count as words, since they may stand in a macro.
bool Source::reads_standard_input() const {
  const auto opens_it = [](Node call) {
    const syntax::Nodes arguments = arguments_of(call);
    return calls(call, "open") && !arguments.empty() &&
           (arguments[0].reads("0") || contains(arguments[0].text(), "/dev/stdin"));
  };
  return mentions(tree->grammar.has_macros ? "stdin cin scanf scanf_s getchar getchar_unlocked gets"
                                           : "stdin __stdin__") ||
         calls_library(*tree, "input readFileSync createReadStream") || names_stream(*tree, "in") ||
         std::ranges::any_of(tree->all(Role::call), opens_it);
}

bool Source::flushes_before_reading() const {
  const auto does = [](Node node) {
    const std::string_view text = node.text();
    const std::size_t flush = text.find("flush");
    const std::string_view after =
        node.is(Role::loop) ? text : text.substr(std::min(flush, text.size()));
    return flush != text.npos &&
           std::ranges::any_of(std::array{"cin", "scanf", "input(", "readLine", "readline", "next"},
                               [&](const char* read) { return contains(after, read); });
  };
  return std::ranges::any_of(tree->all(Role::loop), does) ||
         std::ranges::any_of(tree->all(Role::function), does);
}

bool Source::prints() const {
  return mentions(tree->grammar.has_macros ? "stdout cout printf puts putchar"
                                           : "stdout console") ||
         calls_library(*tree, "print println printf write fwrite writeSync writeFileSync") ||
         names_stream(*tree, "out");
}

}  // namespace myosu::check
