#include "check/spec/infer/draft_fields.hpp"

#include <utf8.h>

#include <set>

#include "check/spec/model/input.hpp"

namespace myosu::format {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool only_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of(decimal_digits) == text.npos;
}

bool all_tokens(const std::vector<Seen>& tokens, const auto& holds) {
  return std::ranges::all_of(tokens, holds, &Seen::text);
}

bool same_length(const std::vector<Seen>& tokens) {
  return all_tokens(tokens,
                    [&](const std::string& text) { return text.size() == tokens[0].text.size(); });
}

Strings counts_of_letters(const std::vector<Seen>& tokens) {
  std::vector<Length> lengths;
  for (const Seen& token : tokens)
    lengths.push_back({utf8::distance(token.text.begin(), token.text.end()), token.earlier});
  if (std::ranges::max(lengths, {}, &Length::length).length < 2) return {};
  Strings counts = counts_for(lengths);
  // One length that is one off a number is most likely chance.
  if (same_length(tokens))
    std::erase_if(counts, [](const std::string& count) { return check::contains(count, " "); });
  return counts;
}

// Rows of a grid such as 1011 are no numbers.
bool is_digit_string(const std::vector<Seen>& tokens) {
  constexpr std::size_t long_enough = 4;
  if (!all_tokens(tokens, only_digits)) return false;
  const std::size_t longest =
      std::ranges::max(tokens, {}, [](const Seen& token) { return token.text.size(); }).text.size();
  const bool binary = all_tokens(
      tokens, [](const std::string& text) { return text.find_first_not_of("01") == text.npos; });
  const bool powers =
      all_tokens(tokens, [](const std::string& text) { return text.find('1', 1) == text.npos; });
  if (binary && !powers && longest >= long_enough) return true;
  return !counts_of_letters(tokens).empty() &&
         (longest >= long_enough || (longest > 2 && tokens.size() > 2));
}

// The token with each run of digits as one 0.
std::string skeleton_of(const std::string& text) {
  std::string skeleton;
  for (const char c : text) {
    const bool digit = check::contains(decimal_digits, {&c, 1});
    if (!digit || !skeleton.ends_with('0')) skeleton += digit ? '0' : c;
  }
  return skeleton;
}

}  // namespace

Strings counts_for(const std::vector<Length>& lengths) {
  struct Form {
    std::string before, after;
    std::int64_t factor, offset;
  };
  const bool varied = std::ranges::any_of(
      lengths, [&](const Length& own) { return own.length != lengths[0].length; });
  Strings counts;
  for (const Form& form : {Form{"", "", 1, 0},
                           {"", " - 1", 1, -1},
                           {"", " + 1", 1, 1},
                           {"2 * ", "", 2, 0},
                           {"2 * ", " - 1", 2, -1},
                           {"2 * ", " + 1", 2, 1}}) {
    // Nearly any one length is some such form of some number.
    if (form.factor > 1 && form.offset != 0 && !varied) continue;
    for (std::size_t i = 0; !lengths.empty() && i < lengths[0].earlier->size(); ++i) {
      if (std::ranges::all_of(lengths, [&](const Length& own) {
            return Wide{(*own.earlier)[i].second} * form.factor + form.offset == own.length;
          }))
        counts.push_back(form.before + (*lengths[0].earlier)[i].first + form.after);
    }
  }
  return counts;
}

std::string FieldNamer::fresh_name(Role role) {
  constexpr std::array<std::string_view, 5> pools{"T", "NMKXYZ", "abcdfg", "ABCDEF", "SRW"};
  const std::string_view pool = pools.at(static_cast<std::size_t>(role));
  const std::size_t nth = names_given_[role]++;
  return pool[nth % pool.size()] + (nth < pool.size() ? "" : std::to_string(nth / pool.size() + 1));
}

void FieldNamer::add_quantity(const std::string& name, Interval natural, int places) {
  draft_.quantities.push_back({name, places, natural});
}

std::optional<std::string> FieldNamer::number_field(const std::vector<Seen>& tokens, Role role,
                                                    Interval natural) {
  constexpr std::size_t widest_padded = 4;
  Variable kind;
  for (const Seen& token : tokens) {
    if (const std::size_t point = token.text.find('.'); point != token.text.npos)
      kind.places = std::max(kind.places, static_cast<int>(token.text.size() - point - 1));
  }
  const auto fits = [&](const std::string& text) {
    return kind.places <= 18 && number_spelt(kind, text);
  };
  const bool clock = natural.high < 100 && tokens[0].text.size() == 2;
  if ((clock || !all_tokens(tokens, fits)) && same_length(tokens) &&
      all_tokens(tokens, only_digits) && tokens[0].text.size() <= widest_padded) {
    kind.digits = static_cast<int>(tokens[0].text.size());
    natural = natural & Interval{0, raised(10, kind.digits) - 1};
  }
  if (!all_tokens(tokens, fits)) return {};
  std::string name = fresh_name(role);
  if (kind.places > 0)
    draft_.facts.push_back(name + ": " + std::to_string(kind.places) + " decimals");
  if (kind.digits > 0)
    draft_.facts.push_back(name + ": " + std::to_string(kind.digits) + " digits");
  add_quantity(name, natural, kind.places);
  return name;
}

// Such as 23:59 and 3/4, or e2 and QH, whose two places have letters of their own.
std::optional<std::string> FieldNamer::parted_field(const std::vector<Seen>& tokens, Role role) {
  constexpr std::size_t longest_skeleton = 9;
  const std::string skeleton = skeleton_of(tokens[0].text);
  const auto part = [&](const auto& cut) {
    std::vector<Seen> parts = tokens;
    for (Seen& token : parts) token.text = cut(token.text);
    return parts;
  };
  if (std::ranges::count(skeleton, '0') > 1 && skeleton.size() <= longest_skeleton &&
      std::ranges::none_of(skeleton,
                           [](unsigned char c) { return std::isalpha(c) != 0 || c > 127; }) &&
      all_tokens(tokens, [&](const std::string& text) { return skeleton_of(text) == skeleton; })) {
    std::string layout;
    int nth = 0;
    const bool is_time =
        skeleton.starts_with("0:0") &&
        all_tokens(tokens, [](const std::string& text) { return text.find(':') <= 2; });
    for (const char c : skeleton) {
      if (c != '0') {
        layout += quoted_word({c});
        continue;
      }
      const std::vector<Seen> parts = part([&](std::string text) {
        std::ranges::replace_if(text, [](char other) { return !only_digits({&other, 1}); }, ' ');
        return std::string(check::tokens_of(text)[nth]);
      });
      const Wide most = nth++ == 0 ? 23 : 59;
      const bool clock = is_time && all_tokens(parts, [&](const std::string& text) {
                           return text.size() <= 2 && std::stoi(text) <= most;
                         });
      const auto number = number_field(parts, role, {0, clock ? most : infinite});
      layout += number ? *number : string_field(parts);
    }
    return layout;
  }
  if (!same_length(tokens) || tokens[0].text.size() != 2 || !counts_of_letters(tokens).empty())
    return {};
  std::array<std::set<char>, 2> letters;
  for (const Seen& token : tokens) {
    if (static_cast<unsigned char>(token.text[0]) > 127) return {};
    for (const int at : {0, 1}) letters.at(at).insert(token.text[at]);
  }
  if (tokens.size() < 2 || std::ranges::find_first_of(letters[0], letters[1]) != letters[0].end())
    return {};
  const std::string first =
      string_field(part([](const std::string& text) { return text.substr(0, 1); }));
  return first + "\"\"" +
         string_field(part([](const std::string& text) { return text.substr(1); }));
}

// A mark that each token starts with, as in /usr/bin, or has once between two parts, as in a=b.
std::optional<std::string> FieldNamer::marked_field(const std::vector<Seen>& tokens) {
  if (!counts_of_letters(tokens).empty() ||
      all_tokens(tokens, [&](const std::string& text) { return text == tokens[0].text; }))
    return {};
  const auto cut = [&](char mark, bool front) {
    std::vector<Seen> parts = tokens;
    for (Seen& part : parts) {
      const std::size_t at = part.text.find(mark);
      part.text = front ? part.text.substr(0, at) : part.text.substr(at + 1);
    }
    return parts;
  };
  for (const char mark : tokens[0].text) {
    const auto parts_it = [&](const std::string& text) {
      return std::ranges::count(text, mark) == 1 && text.front() != mark && text.back() != mark;
    };
    if (std::ispunct(static_cast<unsigned char>(mark)) == 0 || !all_tokens(tokens, parts_it))
      continue;
    const std::string front = string_field(cut(mark, true)) + quoted_word({mark});
    const std::vector<Seen> rest = cut(mark, false);
    const std::optional<std::string> more = marked_field(rest);
    return front + (more ? *more : string_field(rest));
  }
  const char mark = tokens[0].text[0];
  const auto opens = [&](const std::string& text) {
    return text[0] == mark &&
           std::ranges::any_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
  };
  if (tokens.size() < 3 || std::ispunct(static_cast<unsigned char>(mark)) == 0 ||
      !all_tokens(tokens, opens))
    return {};
  return quoted_word({mark}) + string_field(cut(mark, false));
}

std::string FieldNamer::string_field(const std::vector<Seen>& tokens, const std::string& length) {
  const std::string name = fresh_name(Role::string);
  Draft::Alphabet alphabet{name};
  std::set<char32_t> letters;
  for (const Seen& token : tokens) {
    const std::u32string own = utf8::utf8to32(token.text);
    letters.insert(own.begin(), own.end());
    alphabet.longest = std::max(alphabet.longest, own.size());
    alphabet.seen += own.size();
  }
  alphabet.letters.assign(letters.begin(), letters.end());
  if (letters.empty()) alphabet.letters = U"a";
  draft_.alphabets.push_back(alphabet);
  if (const Strings counts = length.empty() ? counts_of_letters(tokens) : Strings{length};
      !counts.empty()) {
    // In a square grid, the number of columns is the later one.
    const bool later = counts.size() > 1 && !check::contains(counts[1], " ") && tokens.size() > 1 &&
                       tokens[0].earlier == tokens[1].earlier;
    draft_.facts.push_back("|" + name + "| = " + counts[later ? 1 : 0]);
  } else {
    draft_.quantities.push_back({.name = name, .natural = {0, infinite}, .is_length = true});
  }
  return name;
}

std::string FieldNamer::word_field(const std::vector<Seen>& tokens, Role role, bool quoted) {
  const std::string name = fresh_name(role);
  std::set<std::string> words;
  for (const Seen& token : tokens) words.insert(quoted_word(token.text));
  std::string fact = name + ":";
  for (const std::string& word : words) fact += " " + word;
  draft_.facts.push_back(quoted ? fact : name + ": false true");
  return name;
}

bool FieldNamer::are_keywords(const std::vector<Seen>& strings,
                              const std::set<std::string>& stated) const {
  constexpr std::size_t most_keywords = 8;
  std::set<std::string> distinct;
  for (const Seen& one : strings) distinct.insert(one.text);
  const auto spelt_out = std::ranges::count_if(distinct, [&](const std::string& word) {
    return stated.contains(word) || std::ranges::count(keywords_, word) > 0;
  });
  return distinct.size() > 1 && distinct.size() <= most_keywords &&
         2 * distinct.size() <= strings.size() && all_tokens(strings, check::is_word) &&
         2 * spelt_out > std::ssize(distinct);
}

// Sentences have no column of numbers, and an expression has no fixed marks.
std::optional<std::string> FieldNamer::spelt_field(const std::vector<Seen>& strings, Role role) {
  constexpr std::size_t most_parts = 5;
  std::vector<std::vector<Seen>> columns(check::count_tokens(strings[0].text));
  for (const auto& [text, earlier] : strings) {
    const std::vector<std::string_view> parts = check::tokens_of(text);
    if (parts.size() != columns.size() || std::ranges::count(text, ' ') + 1 != std::ssize(parts))
      return {};
    for (std::size_t i = 0; i < parts.size(); ++i)
      columns[i].push_back({std::string(parts[i]), earlier});
  }
  const auto has_skeleton = [](const std::vector<Seen>& column, std::string_view skeletons) {
    return check::contains(skeletons, " " + skeleton_of(column[0].text) + " ") &&
           all_tokens(column, [&](const std::string& text) {
             return skeleton_of(text) == skeleton_of(column[0].text);
           });
  };
  const auto is_numeric = [&](const std::vector<Seen>& column) {
    return has_skeleton(column,
                        columns.size() > 1 ? " 0 0:0 0:0:0 0.0.0 0-0-0 " : " 0:0 0:0:0 0-0-0 ");
  };
  if (columns.size() > most_parts || std::ranges::none_of(columns, is_numeric)) return {};
  std::string layout;
  for (const std::vector<Seen>& column : columns) {
    const bool letters = all_tokens(
        column, [](const std::string& text) { return text.size() == 1 && !only_digits(text); });
    layout += layout.empty() ? "<" : " ";
    layout += letters ? word_field(column, Role::on_row, true) : field(column, Role::on_row, true);
  }
  return fresh_name(role) + layout + ">";
}

std::optional<std::vector<Seen>> FieldNamer::with_keywords(std::vector<Seen> tokens) const {
  constexpr std::size_t long_list = 6;  // a short one is more likely the answers
  std::set<std::string> known;
  std::set<std::string> unknown;
  for (const Seen& token : tokens) {
    if (!only_digits(token.text))
      (std::ranges::count(keywords_, token.text) > 0 ? known : unknown).insert(token.text);
  }
  if (known.empty() || known.size() < unknown.size()) return {};
  const auto cases_of = [](const std::string& word) {
    return std::pair(word[0] < 'a', word[1] < 'a');
  };
  for (const std::string& word : keywords_) {
    if (keywords_.size() >= long_list && cases_of(word) == cases_of(*known.begin()))
      tokens.push_back({word});
  }
  return tokens;
}

std::string FieldNamer::field(const std::vector<Seen>& tokens, Role role, bool in_parts) {
  constexpr std::size_t most_keywords = 8;
  if (!plain_ && is_digit_string(tokens)) return string_field(tokens);
  if (const auto number = number_field(tokens, role, {})) return *number;
  if (plain_) return string_field(tokens);
  if (const auto words = with_keywords(tokens)) return word_field(*words, role, true);
  std::set<std::string> distinct;
  for (const Seen& token : tokens) distinct.insert(token.text);
  if (const auto parts = in_parts && (distinct.size() > 1 || tokens[0].text.size() > 2)
                             ? parted_field(tokens, role)
                             : std::nullopt)
    return *parts;
  if (const auto marked = in_parts ? marked_field(tokens) : std::nullopt) return *marked;
  const bool keywords = distinct.size() <= most_keywords && 2 * distinct.size() <= tokens.size() &&
                        counts_of_letters(tokens).empty() && all_tokens(tokens, check::is_word);
  return keywords ? word_field(tokens, role, true) : string_field(tokens);
}

}  // namespace myosu::format
