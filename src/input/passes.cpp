#include "input/passes.hpp"

#include <utf8.h>

#include <memory>
#include <span>

#include "input/cut.hpp"

namespace myosu::structure {
namespace {

using Type = Shape::Type;
/// Changes a tree, and returns false if the result is inconsistent.
using Edit = std::function<bool(Node&)>;

constexpr std::size_t most_singles = 150;  // instances or values that get steps of their own

std::span<const Cut::Indices> ways_for(bool indexed) {
  return std::span(Cut::all_ways).first(indexed ? Cut::all_ways.size() : 1);
}

// Deletes a run of positions from everything that shares a dimension. Counts still agree with what
// they count, and indices stay in range.
void delete_items(const Layout& layout, Node& root, std::vector<Edit>& edits) {
  const std::vector<Nodes> all = layout.schema().collect(root);
  std::multimap<double, Cut, std::greater<>> boldest_first;
  for (int id = 0; id < std::ssize(layout.schema().dimensions); ++id) {
    const Dimension& dimension = layout.schema().dimensions[id];
    const Nodes& instances = all[dimension.scope];
    for (std::size_t i = 0;
         i < std::min(instances.size(), most_singles) && (dimension.governs || layout.indexed(id));
         ++i) {
      const std::int64_t size =
          layout.schema().size_of(id, layout.schema().collect(*instances[i], dimension.scope));
      check::for_each_chunk(std::max<std::int64_t>(size, 0), [&](std::int64_t from,
                                                                 std::int64_t to) {
        // A bound that counts nothing saves no token, and can be huge.
        if (!dimension.governs && size > 32 && 4 * (to - from) < size) return;
        const double share = static_cast<double>(to - from) / static_cast<double>(size) /
                             static_cast<double>(instances.size());
        for (const Cut::Indices way : ways_for(layout.indexed(id)))
          boldest_first.emplace(dimension.governs ? share : share / 4, Cut{id, i, from, to, way});
      });
    }
  }
  for (const auto& [share, cut] : boldest_first)
    edits.emplace_back(
        [&layout, cut = cut](Node& tree) { return apply(layout.schema(), cut, tree); });
}

// Deletes some lines, with or without lowering one of the first numbers by as many. It keeps only
// the first line, so it needs a validator, which can pick out what happens to be legal where
// inference has failed.
check::Steps delete_lines(const std::string& input) {
  check::Steps steps;
  const Grammar any_lines{{{Grammar::Part::Lines::rest, {}, 0}}};
  const auto lines = std::make_shared<const Node>(any_lines.parse(input)->items[0]);
  if (lines->items.size() > most_singles) return steps;
  check::for_each_chunk(lines->items.size(), [&](std::ptrdiff_t from, std::ptrdiff_t to) {
    for (std::size_t lowered = 0;
         lowered <= std::min<std::size_t>(lines->items[0].items.size(), 3) && from > 0; ++lowered) {
      steps.emplace_back([=] {
        Node rest = *lines;
        rest.items.erase(rest.items.begin() + from, rest.items.begin() + to);
        if (lowered > 0) {
          Node& count = rest.items[0].items[lowered - 1];
          count.text = std::to_string(count.value() - (to - from));
        }
        return to_lines(rest);
      });
    }
  });
  return steps;
}

// Moves numbers towards the simplest value of their place. The tokens stay as many, and no count
// changes.
void lower_numbers(const Layout& layout, int shape, const Nodes& nodes, std::vector<Edit>& edits) {
  const Shape& own = layout.schema().shapes[shape];
  const std::int64_t simplest = std::clamp<std::int64_t>(
      0, layout.validated() ? std::min<std::int64_t>(own.low, 1) : own.low, own.high);
  const auto change = [&](std::size_t from, std::size_t to,
                          const std::function<std::int64_t(std::int64_t)>& lower) {
    edits.emplace_back([=, &layout](Node& tree) {
      const Nodes column = layout.schema().collect(tree)[shape];
      for (std::size_t i = from; i < to; ++i)
        column[i]->text = std::to_string(lower(column[i]->value()));
      return true;
    });
  };
  const auto closer = [&](std::size_t from, std::size_t to, std::int64_t divisor) {
    change(from, to, [=](std::int64_t value) { return value - (value - simplest) / divisor; });
  };
  edits.emplace_back([=, &layout](Node& tree) {
    close_ranks(layout.schema().collect(tree)[shape], simplest);
    return true;
  });
  for (const std::int64_t divisor : {1, 2}) closer(0, nodes.size(), divisor);
  check::for_each_chunk(nodes.size(),
                        [&](std::size_t from, std::size_t to) { closer(from, to, 1); });
  for (std::size_t i = 0; nodes.size() <= most_singles && i < nodes.size(); ++i) {
    const std::int64_t now = nodes[i]->value();
    for (const std::int64_t small : {simplest + 1, simplest + 2, now / 1000, now / 10}) {
      change(0, nodes.size(), [=](std::int64_t value) { return value == now ? small : value; });
    }
    for (const std::int64_t divisor : {2, 8}) closer(i, i + 1, divisor);
    if (std::abs(now - simplest) <= 16)
      change(i, i + 1, [=](std::int64_t value) { return value - (value < simplest ? -1 : 1); });
  }
}

// Swaps a word for the simplest one seen, or letters for the first of their alphabet. The tokens
// stay as many, and no new letter appears.
void simplify_words(const Layout& layout, int shape, const Nodes& nodes, std::vector<Edit>& edits) {
  const Shape& own = layout.schema().shapes[shape];
  for (std::size_t i = 0; i < std::min(nodes.size(), most_singles); ++i) {
    const auto rewrite = [&](const std::function<std::string(const std::string&)>& simpler) {
      edits.emplace_back([=, &layout](Node& tree) {
        Node& node = *layout.schema().collect(tree)[shape][i];
        node.text = simpler(node.text);
        return true;
      });
    };
    rewrite([&own](const std::string&) { return own.seen[0]; });
    if (own.type != Type::text || own.alphabet.empty() || (!layout.validated() && is_keyword(own)))
      continue;
    check::for_each_chunk(nodes[i]->length(), [&](std::size_t from, std::size_t to) {
      rewrite([=, &own](const std::string& text) {
        std::u32string letters = utf8::utf8to32(text);
        // Separators stay, as in "12:30".
        const auto fits = [](char32_t a, char32_t b) {
          return a >= 0x80 || (std::isalnum(static_cast<int>(a)) != 0) ==
                                  (b >= 0x80 || std::isalnum(static_cast<int>(b)) != 0);
        };
        for (std::size_t k = from; k < to; ++k) {
          const auto first = std::ranges::find_if(
              own.alphabet, [&](char32_t letter) { return fits(letters[k], letter); });
          if (first != own.alphabet.end()) letters[k] = *first;
        }
        return utf8::utf32to8(letters);
      });
    });
  }
}

check::Pass tree_pass(std::string_view name, const Layout& layout, auto add_edits) {
  const auto steps_for = [&layout, add_edits](const std::string& input) {
    const auto root = std::make_shared<std::optional<Node>>(layout.parse(input));
    std::vector<Edit> edits;
    if (*root) add_edits(layout, **root, edits);
    check::Steps steps;
    for (const Edit& edit : edits) {
      steps.emplace_back([&layout, root, edit] {
        Node tree = **root;
        return edit(tree) ? layout.print(tree) : "";
      });
    }
    return steps;
  };
  return {name, steps_for};
}

// Runs `add_edits` on each place that holds free integers, or on each that holds other free values.
auto on_free_values(bool integers, auto add_edits) {
  return [=](const Layout& layout, Node& root, std::vector<Edit>& edits) {
    const std::vector<Nodes> all = layout.schema().collect(root);
    for (int shape = 0; shape < std::ssize(all); ++shape) {
      const Shape& own = layout.schema().shapes[shape];
      if (layout.free_value(own) && (own.type == Type::integer) == integers)
        add_edits(layout, shape, all[shape], edits);
    }
  };
}

}  // namespace

std::vector<check::Pass> shrinking_passes(const Layout& layout) {
  std::vector passes{tree_pass("delete items", layout, delete_items)};
  if (layout.validated() && layout.has_lines()) passes.push_back({"delete lines", delete_lines});
  passes.push_back(tree_pass("lower numbers", layout, on_free_values(true, lower_numbers)));
  passes.push_back(tree_pass("simplify words", layout, on_free_values(false, simplify_words)));
  return passes;
}

}  // namespace myosu::structure
