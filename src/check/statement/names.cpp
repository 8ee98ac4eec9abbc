#include "check/statement/names.hpp"

#include <set>

namespace myosu::statement {
namespace {

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

// Without its underscores and its index. Empty if it cannot be a name.
std::string wanted_by(const Field& field) {
  constexpr std::size_t longest = 24;
  constexpr std::string_view reserved =
      " i of where times until end either or if in on sum count min max len abs like solution path "
      "from to through border "
      "tree date odd even true false distinct sorted simple connected digits decimals zero no ";
  const Subject& words = field.words;
  const bool indexed =
      words.base > 0 && words.name.find_first_of("ij", words.base) != std::string::npos;
  const bool is_part = field.is_length || field.column != none || words.name.empty();
  std::string name = !field.aliases.empty() && is_part ? field.aliases[0]
                     : indexed                         ? words.name.substr(0, words.base)
                                                       : words.name;
  if (field.aliases.empty() && field.is_length) name += field.depth == 0 ? "Length" : "Width";
  if (field.aliases.empty() && field.column != none) name += std::to_string(field.column);
  std::erase_if(name, [](char c) { return !is_alphanumeric(c); });
  const bool fits = !words.name.empty() && !name.empty() && name.size() <= longest &&
                    std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
                    !check::contains(reserved, " " + name + " ");
  return fits ? name : "";
}

}  // namespace

Renaming::Renaming(const Layout& layout) {
  std::set<std::string> taken;
  for (const Field& field : layout.fields) {
    if (field.column == 0) lists_.push_back(wanted_by({.words = field.words}));
  }
  for (const bool own_names : {true, false}) {
    for (const Field& field : layout.fields) {
      const std::string& old = layout.format.variables[field.variable].name;
      std::string name = own_names ? wanted_by(field) : old;
      if (name.empty() || names_.contains(old)) continue;
      // The methods of a design often have parameters of one name.
      const bool numbers = !own_names || !layout.format.design.empty();
      const std::string stem = name;
      for (int nth = 2; numbers && taken.contains(name); ++nth) name = stem + std::to_string(nth);
      if (taken.insert(name).second) names_[old] = name;
    }
  }
}

std::string Renaming::line(std::string_view old) const {
  std::string renamed;
  std::size_t lists = 0;
  while (!old.empty()) {
    const char closer = old[0] == '"' ? '"' : old[0] == '[' && renamed.ends_with(": ") ? ']' : '\0';
    std::size_t size = 1;
    if (closer != '\0') {
      while (size < old.size() && old[size] != closer) size += old[size] == '\\' ? 2 : 1;
      size = std::min(size + 1, old.size());
    }
    while (is_alphanumeric(old[0]) && size < old.size() && is_alphanumeric(old[size])) ++size;
    const std::string word(old.substr(0, size));
    const auto found = names_.find(word);
    old.remove_prefix(size);
    const bool is_list =
        old.starts_with('[') && old.find("](") == old.find(']') && lists < lists_.size();
    if (is_list) ++lists;
    const bool of_rows = is_list && !lists_[lists - 1].empty();
    renamed += of_rows                                           ? lists_[lists - 1]
               : found == names_.end() || renamed.ends_with('_') ? word
                                                                 : found->second;
  }
  return renamed;
}

}  // namespace myosu::statement
