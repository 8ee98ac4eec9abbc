// From the samples' lines to the part of a format above `where`.
#include <set>

#include "check/spec/infer/layout_guesser.hpp"

namespace myosu::format {
namespace {

using structure::Grammar;
using structure::Node;
using Role = FieldNamer::Role;

// A row of a grid, which is no command.
bool looks_like_cells(std::string_view token) {
  constexpr std::size_t longest_sign = 3;
  return token.size() > longest_sign && token.find_first_of(".#*") != token.npos;
}

class LineGuesser : public LayoutGuesser {
 public:
  using LayoutGuesser::LayoutGuesser;

  bool lines(Grammar grammar, const Strings& samples) {
    for (Grammar::Part& part : grammar.parts) part.fixed = 0;
    Occurrences roots;
    for (const std::string& sample : samples)
      roots.push_back(
          {&trees_.emplace_back(grammar.parse(sample).value()), &earlier_.emplace_back()});
    const std::size_t first = grammar.first_repeated.value_or(grammar.parts.size());
    if (grammar.closing_line) closing_ = check::trimmed_lines(roots[0].node->items.back().text);
    tests_first_ = grammar.repeats && first == 1 && roots[0].node->items[0].items.size() == 1;
    if (!parts(grammar, roots, 0, first, "")) return false;
    if (first < grammar.parts.size()) {
      const Occurrences lists = items_of(roots, first, first + 1);
      draft.layout.push_back(heading(grammar.repeats, lists));
      Occurrences cases = items_of(lists);
      for (Occurrence& one : cases) one.earlier = &earlier_.emplace_back(*one.earlier);
      if (cases.empty() || !parts(grammar, cases, first, grammar.parts.size(), "  ")) return false;
    }
    return !closing_ && !lacks_count_ && !idle_block_;
  }

 private:
  std::string heading(const std::optional<Grammar::Count>& count, const Occurrences& blocks) {
    if (count && count->factor == 0) return std::to_string(count->offset) + " times:";
    if (count) {
      const auto name_at = [&](int position) {
        const std::string& name = names_[{count->part, position}];
        lacks_count_ = lacks_count_ || name.empty();
        return name;
      };
      std::string rows = name_at(count->position);
      if (count->join != Grammar::Count::Join::none)
        rows += (count->join == Grammar::Count::Join::plus ? " + " : " * ") + name_at(count->other);
      if (count->factor != 1) rows = std::to_string(count->factor) + " * " + rows;
      if (count->offset != 0)
        rows += (count->offset < 0 ? " - " : " + ") + std::to_string(std::abs(count->offset));
      return rows + " times:";
    }
    if (!closing_ && one_length(blocks) && choices.choose(2) == 0) {
      // Another reading has the same lines with no block around them.
      idle_block_ = idle_block_ || blocks[0].node->items.size() == 1;
      return std::to_string(blocks[0].node->items.size()) + " times:";
    }
    const std::string name = namer_.fresh_name(Role::tests);
    namer_.add_quantity(name, {1, infinite});
    const std::string end = closing_ ? quoted_word(*closing_) : "end";
    closing_.reset();
    return "until " + end + ", " + name + " times:";
  }

  bool parts(const Grammar& grammar, const Occurrences& owners, std::size_t from, std::size_t to,
             const std::string& indent) {
    using Lines = Grammar::Part::Lines;
    for (std::size_t i = from; i < to; ++i) {
      const Grammar::Part& part = grammar.parts[i];
      const Occurrences own = items_of(owners, i - from, i - from + 1);
      const bool block = part.lines != Lines::one;
      if (block)
        draft.layout.push_back(
            indent +
            heading(part.lines == Lines::counted ? std::optional(part.count) : std::nullopt, own));
      part_ = static_cast<int>(i);
      const bool only_line = from > 0 && to == from + 1;
      const Occurrences rows = block ? items_of(own) : own;
      const Role role = block || only_line       ? Role::on_row
                        : tests_first_ && i == 0 ? Role::tests
                                                 : Role::single;
      if (rows.empty() || !line(rows, role, indent + (block ? "  " : ""))) return false;
    }
    return true;
  }

  std::string fields(const Occurrences& rows, std::size_t from, std::size_t to, Role role) {
    std::string layout;
    for (std::size_t at = from; at < to; ++at) {
      const Occurrences leaves = items_of(rows, at, at + 1);
      const std::string name = namer_.field(texts_of(leaves), role, true);
      layout += (at > from ? " " : "") + name;
      if (role == Role::on_row) continue;
      remember(name, leaves);
      if (!leaves[0].earlier->empty() && leaves[0].earlier->back().first == name)
        names_[{part_, at}] = name;
    }
    return layout;
  }

  std::string list_field(const Occurrences& rows, std::size_t from, const std::string& count) {
    return namer_.field(texts_of(items_of(rows, from)), Role::list, false) + "[" + count + "]";
  }

  // A short line that is as long as some number says may be so by chance.
  std::optional<std::string> counted_list(const Occurrences& rows, Role role) {
    constexpr std::size_t most_readings = 3;
    const std::size_t length = rows[0].node->items.size();
    Strings counts = counts_for(lengths_of(rows));
    if (counts.empty() || items_of(rows).empty()) return {};
    counts.resize(std::min(counts.size(), most_readings));
    if (role == Role::on_row && counts.size() > 1 && !check::contains(counts[1], " "))
      std::swap(counts[0], counts[1]);
    if (one_length(rows)) {
      const bool exact = !check::contains(counts[0], " ");
      const bool likely = length > 3 || (role != Role::on_row && length > (exact ? 1 : 2));
      counts.insert(likely ? counts.end() : counts.begin(), "");
    }
    const std::string& count = counts[choices.choose(counts.size())];
    return count.empty() ? std::nullopt : std::optional(list_field(rows, 0, count));
  }

  std::optional<std::string> self_counted_list(const Occurrences& rows, Role role) {
    for (std::size_t fixed = 1; fixed <= 3; ++fixed) {
      for (std::size_t at = 0; at < fixed; ++at) {
        const auto counts = [&](const Occurrence& row) {
          const std::vector<Node>& items = row.node->items;
          return items.size() >= fixed && items[at].integer() == items.size() - fixed;
        };
        if (!std::ranges::all_of(rows, counts) ||
            (one_length(rows) && (rows[0].node->items.size() < 4 || choices.choose(2) == 0)))
          continue;
        const std::string head = fields(rows, 0, fixed, role);
        return head + " " + list_field(rows, fixed, std::string(check::tokens_of(head)[at]));
      }
    }
    return {};
  }

  // Such as "push 3" and "pop".
  bool commands(const Occurrences& rows, const std::string& indent) {
    constexpr std::size_t most_commands = 12;
    constexpr std::size_t most_fields = 6;
    std::map<std::string, Occurrences> by_opening;
    for (const Occurrence& row : rows) {
      if (row.node->items.empty() || row.node->items.size() > most_fields ||
          looks_like_cells(row.node->items[0].text))
        return false;
      by_opening[row.node->items[0].text].push_back(row);
    }
    if (by_opening.size() > most_commands || by_opening.size() == rows.size() ||
        !std::ranges::all_of(by_opening,
                             [](const auto& command) { return one_length(command.second); }))
      return false;
    draft.layout.push_back(indent + "either:");
    for (const auto& [opening, own] : by_opening) {
      const std::size_t length = own[0].node->items.size();
      draft.layout.push_back(indent + "  " + quoted_word(opening) + (length > 1 ? " " : "") +
                             fields(own, 1, length, Role::on_row));
    }
    return true;
  }

  bool line(const Occurrences& rows, Role role, const std::string& indent) {
    constexpr std::size_t most_fields = 8;
    const std::size_t length = rows[0].node->items.size();
    const bool numbers = all_integers(items_of(rows));
    // Such as a name and its scores.
    const bool record = length <= most_fields && all_integers(items_of(rows, length / 2));
    constexpr std::size_t least_grid_side = 6;
    const bool grid =
        numbers && !indent.empty() && std::min(length, rows.size()) >= least_grid_side;
    std::optional<std::string> layout = counted_list(rows, role);
    // "1 5" and "2 4 6" look like lists after their lengths, but may be two kinds of command.
    if (!layout && plain_ && role == Role::on_row && !one_length(rows) && commands(rows, indent))
      return true;
    if (!layout) layout = self_counted_list(rows, role);
    if (!layout && one_length(rows) && (numbers || record || length <= 4))
      layout = length == 0 ? "\"\""
               : length > most_fields || grid || (plain_ && numbers && length > 4)
                   ? list_field(rows, 0, std::to_string(length))
                   : fields(rows, 0, length, role);
    if (!layout && commands(rows, indent)) return true;
    const bool some_numbers = std::ranges::any_of(rows, [](const Occurrence& row) {
      return row.node->items.size() > 1 && all_integers(items_of({row}));
    });
    if (!layout && !numbers && !some_numbers) {
      std::vector<Seen> sentences;
      for (const auto& [node, earlier] : rows)
        sentences.push_back({check::trimmed_lines(to_lines(*node)), earlier});
      layout = namer_.string_field(sentences);
    }
    if (layout) draft.layout.push_back(indent + *layout);
    return layout.has_value();
  }

  std::map<std::pair<int, std::size_t>, std::string> names_;  // by part and position
  std::optional<std::string> closing_;
  int part_ = 0;
  bool tests_first_ = false;
  bool lacks_count_ = false;
  bool idle_block_ = false;
};

// `N times:` round one list is the grid `A[N][M]`, whose traits and totals are of all its cells.
void join_grids(Strings& layout) {
  constexpr std::string_view times = " times:";
  const auto indent = [&](std::size_t i) {
    return i < layout.size() ? layout[i].find_first_not_of(' ') : 0;
  };
  for (std::size_t i = 0; i + 1 < layout.size(); ++i) {
    const std::size_t own = indent(i);
    std::string list = layout[i + 1].substr(indent(i + 1));
    const std::size_t bracket = list.find('[');
    if (!layout[i].ends_with(times) || check::contains(layout[i], "until ") ||
        indent(i + 2) > own || bracket == list.npos || bracket > list.find(' '))
      continue;
    list.insert(bracket, "[" + layout[i].substr(own, layout[i].size() - own - times.size()) + "]");
    layout[i].replace(own, list.npos, list);
    layout.erase(layout.begin() + static_cast<std::ptrdiff_t>(i) + 1);
  }
}

std::optional<Draft> layout_of_lines(const Strings& samples, const Grammar& grammar,
                                     const LayoutGuess& guess) {
  LineGuesser guesser(guess);
  if (!guesser.lines(grammar, samples)) return {};
  if (guess.stated != nullptr) join_grids(guesser.draft.layout);
  return guesser.draft;
}

}  // namespace

std::vector<Draft> layouts_from(const Strings& samples, const check::Signature* signature,
                                const Strings& keywords, const structure::StatedLayout* stated) {
  const bool arguments = signature != nullptr;
  const bool wide = stated != nullptr;
  const std::size_t most_grammars = wide ? 10 : 4;
  const std::size_t most_variants = wide ? 18 : arguments ? 1 : 6;
  std::vector<Draft> drafts;
  std::set<std::pair<Strings, std::size_t>> seen;
  std::vector<Grammar> grammars =
      arguments ? std::vector<Grammar>(1) : Grammar::readings(samples, most_grammars, stated);
  // A statement may give a number of lines that no sample explains, such as 5 or N × N.
  for (std::size_t heads = 1; heads <= 2 && wide && !arguments; ++heads) {
    Grammar open{std::vector<Grammar::Part>(heads)};
    open.parts.push_back({Grammar::Part::Lines::rest});
    if (std::ranges::all_of(
            samples, [&](const std::string& sample) { return open.parse(sample).has_value(); }))
      grammars.push_back(open);
  }
  for (const Grammar& grammar : grammars) {
    for (std::size_t i = 0; i < most_variants * (wide ? 2 : 1); ++i) {
      const LayoutGuess guess{wide ? i / 2 : i, keywords, wide && i % 2 == 1, stated};
      std::optional<Draft> draft = arguments ? layout_of_arguments(samples, *signature, guess)
                                             : layout_of_lines(samples, grammar, guess);
      if (draft && seen.emplace(draft->layout, draft->alphabets.size()).second &&
          read_layout(*draft))
        drafts.push_back(std::move(*draft));
    }
  }
  return drafts;
}

}  // namespace myosu::format
