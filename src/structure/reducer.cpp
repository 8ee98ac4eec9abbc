#include "structure/reducer.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "structure/cut.hpp"

namespace myosu::structure {
namespace {

using Type = Shape::Type;

constexpr std::size_t most_singles = 150;  // instances or values that get steps of their own

std::span<const Cut::Indices> ways_for(bool indexed) {
  return std::span(Cut::all_ways).first(indexed ? Cut::all_ways.size() : 1);
}

// Where inference has failed, a validator can still pick out deletions that happen to be legal:
// some lines, with or without lowering one of the first numbers by as many.
void add_blind_steps(const std::string& input, check::Steps& steps) {
  const Grammar any_lines{{{Grammar::Part::Lines::rest, {}, 0}}};
  const auto lines = std::make_shared<const Node>(any_lines.parse(input)->items[0]);
  if (lines->items.size() > most_singles) return;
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
}

}  // namespace

Reducer::Reducer(const std::vector<std::string>& samples, bool arguments, bool validated)
    : validated_(validated),
      grammar_(arguments ? std::nullopt : std::optional(Grammar::infer(samples))),
      samples_(parse_all(samples)),
      schema_(samples_) {
  if (!validated) habits_.emplace(schema_, samples_);
}

std::optional<Node> Reducer::parse(const std::string& input) const {
  return grammar_ ? grammar_->parse(input) : from_arguments(input);
}

std::vector<Node> Reducer::parse_all(const std::vector<std::string>& inputs) const {
  std::vector<Node> trees;
  for (const std::string& input : inputs) trees.push_back(parse(input).value());
  return trees;
}

std::string Reducer::finish(Node& root) const {
  if (!schema_.settle(root) || (habits_ && !habits_->allow(root))) return {};
  if (!grammar_) return to_arguments(root);
  std::string text = to_lines(root);
  return validated_ || grammar_->parse(text) ? text : "";
}

bool Reducer::indexed(int dimension) const {
  return dimension >= 0 && std::ranges::count(schema_.shapes, dimension, &Shape::indexes) > 0;
}

bool Reducer::free_value(const Shape& shape) const {
  return !shape.frozen && shape.type < Type::tuple && !shape.seen.empty() &&
         (shape.type != Type::integer || shape.dimension < 0 ||
          !schema_.dimensions[shape.dimension].governs);
}

void Reducer::add_cuts(Node& root, std::vector<Edit>& edits) const {
  const std::vector<Nodes> all = schema_.collect(root);
  std::multimap<double, Cut, std::greater<>> boldest_first;
  for (int id = 0; id < std::ssize(schema_.dimensions); ++id) {
    const Dimension& dimension = schema_.dimensions[id];
    const Nodes& instances = all[dimension.scope];
    for (std::size_t i = 0;
         i < std::min(instances.size(), most_singles) && (dimension.governs || indexed(id)); ++i) {
      const std::int64_t size =
          schema_.size_of(id, schema_.collect(*instances[i], dimension.scope));
      check::for_each_chunk(std::max<std::int64_t>(size, 0), [&](std::int64_t from,
                                                                 std::int64_t to) {
        // A bound that counts nothing saves no token, and can be huge.
        if (!dimension.governs && size > 32 && 4 * (to - from) < size) return;
        const double share = static_cast<double>(to - from) / static_cast<double>(size) /
                             static_cast<double>(instances.size());
        for (const Cut::Indices way : ways_for(indexed(id)))
          boldest_first.emplace(dimension.governs ? share : share / 4, Cut{id, i, from, to, way});
      });
    }
  }
  for (const auto& [share, cut] : boldest_first)
    edits.emplace_back([this, cut = cut](Node& tree) { return apply(schema_, cut, tree); });
}

void Reducer::add_numbers(int shape, const Nodes& nodes, std::vector<Edit>& edits) const {
  const Shape& own = schema_.shapes[shape];
  const std::int64_t simplest = std::clamp<std::int64_t>(
      0, validated_ ? std::min<std::int64_t>(own.low, 1) : own.low, own.high);
  const auto change = [&](std::size_t from, std::size_t to,
                          const std::function<std::int64_t(std::int64_t)>& lower) {
    edits.emplace_back([=, this](Node& tree) {
      const Nodes column = schema_.collect(tree)[shape];
      for (std::size_t i = from; i < to; ++i)
        column[i]->text = std::to_string(lower(column[i]->value()));
      return true;
    });
  };
  const auto closer = [&](std::size_t from, std::size_t to, std::int64_t divisor) {
    change(from, to, [=](std::int64_t value) { return value - (value - simplest) / divisor; });
  };
  edits.emplace_back([=, this](Node& tree) {
    close_ranks(schema_.collect(tree)[shape], simplest);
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

void Reducer::add_words(int shape, const Nodes& nodes, std::vector<Edit>& edits) const {
  const Shape& own = schema_.shapes[shape];
  for (std::size_t i = 0; i < std::min(nodes.size(), most_singles); ++i) {
    const auto rewrite = [&](const std::function<std::string(const std::string&)>& simpler) {
      edits.emplace_back([=, this](Node& tree) {
        Node& node = *schema_.collect(tree)[shape][i];
        node.text = simpler(node.text);
        return true;
      });
    };
    rewrite([&own](const std::string&) { return own.seen[0]; });
    // Words from a short list, such as commands, are only ever swapped whole.
    if (own.type != Type::text || own.alphabet.empty() ||
        (!validated_ && own.seen.size() <= 12 && own.high > 1))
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

check::Steps Reducer::simpler(const std::string& input) const {
  check::Steps steps;
  std::vector<Edit> edits;
  const auto root = std::make_shared<std::optional<Node>>(parse(input));
  const auto flush = [&] {
    for (const Edit& edit : std::exchange(edits, {})) {
      steps.emplace_back([this, root, edit] {
        Node tree = **root;
        return edit(tree) ? finish(tree) : "";
      });
    }
  };
  if (*root) add_cuts(**root, edits);
  flush();
  if (validated_ && grammar_) add_blind_steps(input, steps);
  const std::vector<Nodes> all = *root ? schema_.collect(**root) : std::vector<Nodes>();
  for (int shape = 0; shape < std::ssize(all); ++shape) {
    if (!free_value(schema_.shapes[shape])) continue;
    schema_.shapes[shape].type == Type::integer ? add_numbers(shape, all[shape], edits)
                                                : add_words(shape, all[shape], edits);
  }
  flush();
  return steps;
}

std::string Reducer::scaled(const std::string& input, double fraction) const {
  std::optional<Node> root = parse(input);
  if (!root) return {};
  // Cut the ends off the outermost dimensions, a little at a time, until the size is reached.
  const auto wanted = static_cast<double>(root->leaves()) * fraction;
  for (int round = 0; round < 6 && static_cast<double>(root->leaves()) > 1.03 * wanted; ++round) {
    const double keep = std::sqrt(wanted / static_cast<double>(root->leaves()));
    for (int id = 0; id < std::ssize(schema_.dimensions); ++id) {
      const int scope = schema_.dimensions[id].scope;
      const std::size_t instances = schema_.collect(*root)[scope].size();
      for (std::size_t i = 0; i < instances && instances <= 10 && schema_.dimensions[id].governs;
           ++i) {
        const std::int64_t size =
            schema_.size_of(id, schema_.collect(*schema_.collect(*root)[scope][i], scope));
        const auto from = static_cast<std::int64_t>(static_cast<double>(size) * keep) + 1;
        if (Node tree = *root;
            from < size && apply(schema_, {id, i, from, size, Cut::Indices::contract}, tree))
          root = std::move(tree);
      }
    }
  }
  // Without a validator the generator's own lengths are the limit here too.
  return finish(*root);
}

void Reducer::cut_at_random(Node& root, Random& random) const {
  const int id = random.below(schema_.dimensions.size());
  const int scope = schema_.dimensions[id].scope;
  const Nodes instances = schema_.collect(root)[scope];
  if (instances.empty() || (!schema_.dimensions[id].governs && !indexed(id))) return;
  const int instance = random.below(instances.size());
  const int size = static_cast<int>(std::min<std::int64_t>(
      schema_.size_of(id, schema_.collect(*instances[instance], scope)), INT32_MAX / 2));
  if (size < 2) return;
  const int count = random.between(1, size / 2);
  const int from = random.between(0, size - count);
  const Cut cut{id, static_cast<std::size_t>(instance), from, from + count,
                random.percent(50) ? Cut::Indices::contract : random.pick(Cut::all_ways)};
  if (Node tree = root; apply(schema_, cut, tree) && (!habits_ || habits_->allow(tree)))
    root = std::move(tree);
}

// Each place keeps its values, or draws new ones from all that were seen, from a few, or from the
// extremes.
void Reducer::redraw_values(Node& root, Random& random) const {
  const std::vector<Nodes> all = schema_.collect(root);
  for (std::size_t shape = 0; shape < all.size(); ++shape) {
    const Shape& own = schema_.shapes[shape];
    if (!free_value(own) || all[shape].empty() ||
        random.percent(own.indexes >= 0 || indexed(own.dimension) ? 60 : 25))
      continue;
    std::vector<std::string> pool = own.seen;
    if (own.indexes >= 0) {
      const Nodes& peers = all[shape];
      const std::int64_t top = std::ranges::max(peers, {}, &Node::value)->value() + random.below(2);
      pool.clear();
      for (std::int64_t index = own.base;
           index <= std::min<std::int64_t>(std::max<std::int64_t>(top, 1), 64); ++index)
        pool.push_back(std::to_string(index));
    } else if (own.type == Type::integer && random.percent(30)) {
      pool = {std::to_string(own.low), std::to_string(own.high), std::to_string(own.high)};
      if (random.percent(40)) pool = {random.pick(pool)};
    } else if (random.percent(50)) {
      pool = {random.pick(own.seen), random.pick(own.seen), random.pick(all[shape])->text};
    }
    const int share = random.pick(std::array{30, 100});
    for (Node* node : all[shape]) {
      if (own.type != Type::text || own.low == own.high ||
          (own.seen.size() <= 12 && own.high > 1)) {
        if (random.percent(share)) node->text = random.pick(pool);
        continue;
      }
      std::u32string letters = utf8::utf8to32(node->text);
      for (char32_t& letter : letters)
        letter = random.percent(share) ? random.pick(own.alphabet) : letter;
      node->text = utf8::utf32to8(letters);
    }
  }
}

std::string Reducer::guess(const std::string& best, std::size_t index) const {
  constexpr std::size_t most_leaves = 2000;
  Random random(index);
  std::optional<Node> root = parse(best);
  if (!root || schema_.dimensions.empty() || root->leaves() > most_leaves) return {};
  const std::size_t size = root->leaves();
  if (const Node& sample = samples_[random.below(samples_.size())];
      random.percent(40) && sample.leaves() < most_leaves)
    root = sample;
  const std::size_t wanted = size - random.between(1, static_cast<int>(size / 2 + 1));
  for (int tries = 0; tries < 60 && root->leaves() > wanted; ++tries) cut_at_random(*root, random);
  if (random.percent(75)) redraw_values(*root, random);
  return finish(*root);
}

}  // namespace myosu::structure
