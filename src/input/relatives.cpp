#include "input/relatives.hpp"

#include <utf8.h>

#include <cmath>

#include "core/random.hpp"
#include "input/cut.hpp"

namespace myosu::structure {
namespace {

void cut_at_random(const Layout& layout, Node& root, Random& random) {
  const int id = random.below(layout.schema().dimensions.size());
  const int scope = layout.schema().dimensions[id].scope;
  const Nodes instances = layout.schema().collect(root)[scope];
  if (instances.empty() || (!layout.schema().dimensions[id].governs && !layout.indexed(id))) return;
  const int instance = random.below(instances.size());
  const int size = static_cast<int>(std::min<std::int64_t>(
      layout.schema().size_of(id, layout.schema().collect(*instances[instance], scope)),
      INT32_MAX / 2));
  if (size < 2) return;
  const int count = random.between(1, size / 2);
  const int from = random.between(0, size - count);
  const Cut cut{id, static_cast<std::size_t>(instance), from, from + count,
                random.percent(50) ? Cut::Indices::contract : random.pick(Cut::all_ways)};
  if (Node tree = root; apply(layout.schema(), cut, tree) && layout.keeps_habits(tree))
    root = std::move(tree);
}

// Each place keeps its values, or draws new ones from all that were seen, from a few, or from the
// extremes.
void redraw_values(const Layout& layout, Node& root, Random& random) {
  const std::vector<Nodes> all = layout.schema().collect(root);
  for (std::size_t shape = 0; shape < all.size(); ++shape) {
    const Shape& own = layout.schema().shapes[shape];
    if (!layout.free_value(own) || all[shape].empty() ||
        random.percent(own.indexes >= 0 || layout.indexed(own.dimension) ? 60 : 25))
      continue;
    std::vector<std::string> pool = own.seen;
    if (own.indexes >= 0) {
      const Nodes& peers = all[shape];
      const std::int64_t top = std::ranges::max(peers, {}, &Node::value)->value() + random.below(2);
      pool.clear();
      for (std::int64_t index = own.base;
           index <= std::min<std::int64_t>(std::max<std::int64_t>(top, 1), 64); ++index)
        pool.push_back(std::to_string(index));
    } else if (own.type == Shape::Type::integer && random.percent(30)) {
      pool = {std::to_string(own.low), std::to_string(own.high), std::to_string(own.high)};
      if (random.percent(40)) pool = {random.pick(pool)};
    } else if (random.percent(50)) {
      pool = {random.pick(own.seen), random.pick(own.seen), random.pick(all[shape])->text};
    }
    const int share = random.pick(std::array{30, 100});
    for (Node* node : all[shape]) {
      if (own.type != Shape::Type::text || own.low == own.high || is_keyword(own)) {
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

// A string's length or a number's magnitude. Counts are left to follow what they count.
std::int64_t extent(const Layout& layout, const Shape& shape, const Node& node, Shape::Type type) {
  if (shape.type != type || !layout.free_value(shape)) return 0;
  return type == Shape::Type::text ? node.length() : std::abs(node.value());
}

std::size_t largest_extent(const Layout& layout, const std::string& input, Shape::Type type) {
  std::optional<Node> root = layout.parse(input);
  if (!root) return 0;
  const std::vector<Nodes> all = layout.schema().collect(*root);
  std::int64_t largest = 0;
  for (std::size_t shape = 0; shape < all.size(); ++shape) {
    for (const Node* node : all[shape])
      largest = std::max(largest, extent(layout, layout.schema().shapes[shape], *node, type));
  }
  return static_cast<std::size_t>(largest);
}

// Cuts every string, or lowers every number, to at most `most`.
std::string capped(const Layout& layout, const std::string& input, Shape::Type type,
                   std::int64_t most) {
  Node root = layout.parse(input).value();
  const std::vector<Nodes> all = layout.schema().collect(root);
  for (std::size_t shape = 0; shape < all.size(); ++shape) {
    for (Node* node : all[shape]) {
      if (extent(layout, layout.schema().shapes[shape], *node, type) <= most) continue;
      node->text = type == Shape::Type::text
                       ? utf8::utf32to8(utf8::utf8to32(node->text).substr(0, most))
                       : std::to_string(std::clamp(node->value(), -most, most));
    }
  }
  return layout.print(root);
}

}  // namespace

std::string with_fewer_tokens(const Layout& layout, const std::string& input, double fraction) {
  std::optional<Node> root = layout.parse(input);
  if (!root) return {};
  // Cut the ends off the outermost dimensions, a little at a time, until the size is reached.
  const auto wanted = static_cast<double>(root->leaves()) * fraction;
  for (int round = 0; round < 6 && static_cast<double>(root->leaves()) > 1.03 * wanted; ++round) {
    const double keep = std::sqrt(wanted / static_cast<double>(root->leaves()));
    for (int id = 0; id < std::ssize(layout.schema().dimensions); ++id) {
      const int scope = layout.schema().dimensions[id].scope;
      const std::size_t instances = layout.schema().collect(*root)[scope].size();
      for (std::size_t i = 0;
           i < instances && instances <= 10 && layout.schema().dimensions[id].governs; ++i) {
        const std::int64_t size = layout.schema().size_of(
            id, layout.schema().collect(*layout.schema().collect(*root)[scope][i], scope));
        const auto from = static_cast<std::int64_t>(static_cast<double>(size) * keep) + 1;
        if (Node tree = *root;
            from < size &&
            apply(layout.schema(), {id, i, from, size, Cut::Indices::contract}, tree))
          root = std::move(tree);
      }
    }
  }
  return layout.print(*root);
}

std::vector<check::Axis> value_axes(const Layout& layout, const std::string& input) {
  constexpr std::size_t least_extent = 8;  // a ladder needs a few rungs
  std::vector<check::Axis> axes;
  for (const Shape::Type type : {Shape::Type::text, Shape::Type::integer}) {
    const auto size = [&layout, type](const std::string& other) {
      return largest_extent(layout, other, type);
    };
    const std::size_t whole = size(input);
    const auto family = [&layout, input, type, whole](double fraction) {
      const auto most = static_cast<std::int64_t>(fraction * static_cast<double>(whole));
      return capped(layout, input, type, std::max<std::int64_t>(most, 1));
    };
    if (whole >= least_extent) axes.push_back({size, family});
  }
  return axes;
}

std::string random_relative(const Layout& layout, const std::string& best, std::size_t index) {
  constexpr std::size_t most_leaves = 2000;
  Random random(index);
  std::optional<Node> root = layout.parse(best);
  if (!root || layout.schema().dimensions.empty() || root->leaves() > most_leaves) return {};
  const std::size_t size = root->leaves();
  if (const Node& sample = layout.examples()[random.below(layout.examples().size())];
      random.percent(40) && sample.leaves() < most_leaves)
    root = sample;
  const std::size_t wanted = size - random.between(1, static_cast<int>(size / 2 + 1));
  for (int tries = 0; tries < 60 && root->leaves() > wanted; ++tries)
    cut_at_random(layout, *root, random);
  if (random.percent(75)) redraw_values(layout, *root, random);
  return layout.print(*root);
}

}  // namespace myosu::structure
