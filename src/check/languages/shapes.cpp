#include "check/languages/shapes.hpp"

namespace myosu::check {
namespace {

using syntax::among;

constexpr std::string_view list_words =
    "List list vector Array array ArrayList Sequence Collection Iterable";
constexpr std::string_view integer_words =
    "int long short unsigned signed byte Integer Long Short Byte integer size_t int32_t int64_t "
    "uint32_t uint64_t";
constexpr std::string_view real_words = "double float Double Float";
constexpr std::string_view boolean_words = "bool boolean Boolean _Bool";
constexpr std::string_view other_words =
    "void None char Character character str string String number const struct std Optional "
    "ListNode TreeNode";
constexpr std::string_view library_words =
    "Any Union Tuple Set Dict Deque Map Queue Stack LinkedList Object BigInteger BigDecimal "
    "CharSequence Iterator Generator Number BigInt Literal";

Strings words_in(const syntax::Type& type) {
  std::string text = type.base;
  std::ranges::replace_if(text, [](unsigned char c) { return !std::isalnum(c) && c != '_'; }, ' ');
  const auto words = tokens_of(text);
  return {words.begin(), words.end()};
}

bool is_plain_word(std::string_view word) {
  return std::ranges::any_of(
      std::array{list_words, integer_words, real_words, boolean_words, other_words},
      [&](std::string_view words) { return among(word, words); });
}

std::vector<syntax::Type> types_of(const Function& function) {
  std::vector<syntax::Type> types = function.parameters;
  types.push_back(function.result);
  return types;
}

// As in `Grid = List[int]`, `using Grid = ` and `typedef vector<int> Grid;`.
bool is_alias(std::string_view name, const Source& source) {
  return std::ranges::adjacent_find(source.tree->tokens(), [&](auto& token, auto& next) {
           return token == name && (next == "=" || next == ";");
         }) != source.tree->tokens().end();
}

// LeetCode's C has a function for each method, such as `lRUCacheGet`.
std::string c_name_of(const Signature& design, const Method& method) {
  const std::string& type = design.entry().name;
  std::string name = &method == &design.entry() ? "create" : method.name;
  name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return lower_case(type.substr(0, 1)) + type.substr(1) + name;
}

std::optional<Function> member_among(const std::vector<Function>& functions,
                                     const Signature& design, const Method& method, bool in_c) {
  const std::string name = in_c ? c_name_of(design, method) : method.name;
  const std::size_t arity = method.parameters.size();
  std::vector<Function> named;
  for (const Function& function : functions) {
    if (function.name == name &&
        (in_c || &method == &design.entry() || function.owner == design.entry().name))
      named.push_back(function);
  }
  if (named.empty()) return {};
  return std::ranges::min(named, {}, [&](const Function& function) {
    return std::pair(arity < function.least_arguments || arity > function.most_arguments,
                     !function.is_public);
  });
}

}  // namespace

Shape shape_of(const syntax::Type& type) {
  using enum Shape::Kind;
  Shape shape{type.base.empty() ? unknown : other, type.depth};
  for (const std::string& word : words_in(type)) {
    shape.depth += among(word, list_words) ? 1 : 0;
    if (among(word, integer_words)) shape.kind = integer;
    if (among(word, real_words)) shape.kind = real;
    if (among(word, boolean_words)) shape.kind = boolean;
    if (among(word, "ListNode TreeNode")) shape.kind = word[0] == 'L' ? linked_list : tree;
  }
  if (shape.has_nodes() && type.depth > 0) --shape.depth;
  for (std::size_t at = 0; (at = type.base.find("[]", at)) != type.base.npos; ++at) ++shape.depth;
  if (among(type.base, "void None undefined") && type.depth == 0) shape.kind = nothing;
  return shape;
}

std::optional<std::string> judges_class_in(const Function& function, const Source& source) {
  for (const syntax::Type& type : types_of(function)) {
    for (std::string word : words_in(type)) {
      if (word == "_Node") word.erase(0, 1);
      const bool names_class =
          word.size() > 1 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a' && word[1] <= 'z';
      const bool holds_values = among(word, library_words) && type.base != "Iterator";
      if (names_class && !is_plain_word(word) && !holds_values && !is_alias(word, source))
        return word;
    }
  }
  return {};
}

bool has_plain_types(const Function& function) {
  return std::ranges::all_of(types_of(function), [](const syntax::Type& type) {
    return std::ranges::all_of(words_in(type), is_plain_word) &&
           (type.depth == 0 || shape_of(type).has_nodes());
  });
}

std::optional<Function> entry_among(const std::vector<Function>& functions,
                                    const Signature& signature, const Source& source) {
  const std::string& name = signature.entry().name;
  if (!signature.is_design()) return find_entry(functions, signature.arity(), {name});
  const bool in_c = source.tree->dialect == Dialect::c;
  std::optional<Function> entry = member_among(functions, signature, signature.entry(), in_c);
  if (!entry && !in_c && source.mentions(name)) entry = {name, name, 0, 0};
  if (!entry) return {};
  entry->owner = name;
  // One that is missing is the compiler's or the runtime's to name.
  for (const Method& method : std::span(signature.methods).subspan(1)) {
    entry->members.push_back(
        member_among(functions, signature, method, in_c)
            .value_or(Function{name, in_c ? c_name_of(signature, method) : method.name}));
  }
  return entry;
}

}  // namespace myosu::check
