// From the arguments in the samples to the part of a format above `where`.
#include <set>

#include "check/input/binary_tree.hpp"
#include "check/spec/infer/layout_guesser.hpp"

namespace myosu::format {
namespace {

using structure::Node;
using Role = FieldNamer::Role;

// Lists of strings that are the rows of a grid. Times and codes too have one length, but in all
// lists.
bool are_maps(const Occurrences& lists) {
  constexpr std::size_t several = 3;
  std::set<std::size_t> widths;
  bool has_marks = false;
  for (const auto& [node, earlier] : lists) {
    if (node->items.empty()) return false;
    widths.insert(node->items[0].text.size());
    for (const Node& row : node->items) {
      if (row.text.size() != node->items[0].text.size() ||
          !std::ranges::all_of(row.text, [](unsigned char c) { return c < 128; }))
        return false;
      has_marks = has_marks || row.text.find_first_of(" :-/~=") != row.text.npos;
    }
  }
  return items_of(lists).size() >= lists.size() + several - 1 &&
         (widths.size() > 1 || (!has_marks && *widths.begin() >= several));
}

class ArgumentGuesser : public LayoutGuesser {
 public:
  explicit ArgumentGuesser(const LayoutGuess& guess)
      : LayoutGuesser(guess), stated_(guess.stated) {}

  bool arguments(const Strings& samples, const check::Signature& signature) {
    Occurrences calls;
    for (const std::string& sample : samples)
      calls.push_back(
          {&trees_.emplace_back(check::parse_arguments(sample, 1)), &earlier_.emplace_back()});
    if (signature.is_design()) return design(calls, signature);
    const auto listed =
        one_length(calls) ? tuple(calls, Role::single, signature.entry().parameters) : std::nullopt;
    if (listed) draft.layout = {"solution" + *listed};
    return listed.has_value();
  }

 private:
  // A method that no sample calls is left out if it has arguments, since nothing shows them.
  bool design(const Occurrences& cases, const check::Signature& signature) {
    std::map<std::string_view, Occurrences> by_method;
    for (const auto& [node, earlier] : cases) {
      const std::vector<check::MethodCall> calls = check::calls_in(*node);
      if (calls.empty()) return false;
      for (const auto& [name, values] : calls) by_method[name].push_back({values, earlier});
    }
    for (const check::Method& method : signature.methods) {
      const bool makes = &method == &signature.entry();
      const Occurrences& calls = by_method[method.name];
      if (calls.empty() && !makes) {
        if (method.parameters.empty()) draft.layout.push_back("  " + method.name + "()");
        continue;
      }
      const auto listed = !calls.empty() && one_length(calls)
                              ? tuple(calls, makes ? Role::single : Role::on_row, method.parameters)
                              : std::nullopt;
      if (!listed) return false;
      draft.layout.push_back((makes ? "new " : "  ") + method.name + *listed);
      if (!makes) continue;
      const std::string count = namer_.fresh_name(Role::tests);
      namer_.add_quantity(count, {0, infinite});
      draft.layout.push_back(count + " times:");
    }
    return true;
  }

  std::optional<std::string> tree(const Occurrences& values, bool complete) {
    Occurrences lists;
    for (const auto& [node, earlier] : values) {
      const std::optional<check::BinaryTree> own = check::BinaryTree::of(*node);
      if (!own) return {};
      Node& list = trees_.emplace_back(Node{Node::Kind::list});
      for (const int at : own->in_order()) list.items.push_back({.text = own->nodes[at].value});
      lists.push_back({&list, earlier});
      complete = complete && node->items.size() == list.items.size();
    }
    // No other argument gives its size.
    const std::string size = namer_.fresh_name(Role::single);
    namer_.add_quantity(size, {0, infinite});
    const auto name = items_of(lists).empty()
                          ? std::nullopt
                          : namer_.number_field(texts_of(items_of(lists)), Role::list, {});
    if (!name) return {};
    last_tree_ = *name;
    return *name + "[" + size + (complete ? "] complete tree" : "] tree");
  }

  std::optional<std::string> parameter(const Occurrences& values, Role role, check::Shape shape) {
    const bool has_null = std::ranges::any_of(
        items_of(values), [](const Occurrence& item) { return check::is_null(*item.node); });
    if (shape.is_tree() || has_null) return tree(values, shape.complete);
    if (shape.kind != check::Shape::Kind::tree_node || last_tree_.empty())
      return argument(values, role);
    std::string name = namer_.fresh_name(role);
    draft.facts.push_back(name + " in " + last_tree_);
    return name;
  }

  std::optional<std::string> tuple(const Occurrences& lists, Role role,
                                   const std::vector<check::Shape>& shapes = {}) {
    std::string layout = "(";
    for (std::size_t at = 0; at < lists[0].node->items.size(); ++at) {
      const Occurrences values = items_of(lists, at, at + 1);
      const auto own = parameter(values, role, at < shapes.size() ? shapes[at] : check::Shape());
      if (!own) return {};
      if (role == Role::single) remember(*own, values);
      layout += (at == 0 ? "" : ", ") + *own;
    }
    return layout + ")";
  }

  std::string length_of(const Occurrences& lists, bool outermost) {
    const Strings counts = counts_for(lengths_of(lists));
    if (!counts.empty() &&
        (!one_length(lists) || !check::contains(counts[0], " ") ||
         lists[0].node->items.size() > 2) &&
        choices.choose(2) == 0)
      return counts[0];
    std::string name = namer_.fresh_name(Role::single);
    namer_.add_quantity(name, {0, infinite});
    std::map<Earlier*, std::int64_t> lengths;
    for (const auto& [node, earlier] : lists) {
      if (lengths.emplace(earlier, node->items.size()).first->second != std::ssize(node->items))
        return name + "_i";
    }
    for (const auto& [earlier, length] : lengths) {
      if (outermost) earlier->emplace_back(name, length);
    }
    return name;
  }

  // Only a statement can choose between these and plain strings.
  std::optional<std::string> structured_strings(const Occurrences& values, Role role) {
    if (stated_ == nullptr || plain_) return {};
    const std::vector<Seen> strings = texts_of(values);
    return namer_.are_keywords(strings, stated_->words) ? namer_.word_field(strings, role, true)
                                                        : namer_.spelt_field(strings, role);
  }

  std::optional<std::string> argument(const Occurrences& values, Role role) {
    const auto are = [](const Occurrences& all, Node::Kind kind) {
      return !all.empty() && std::ranges::all_of(all, [&](const Occurrence& one) {
        return one.node->kind == kind;
      });
    };
    if (are(values, Node::Kind::string)) {
      const std::optional<std::string> structured = structured_strings(values, role);
      return structured ? structured : namer_.string_field(texts_of(values));
    }
    if (are(values, Node::Kind::word)) {
      const bool boolean = values[0].node->text == "true" || values[0].node->text == "false";
      return boolean ? namer_.word_field(texts_of(values), role, false)
                     : namer_.number_field(texts_of(values), role, {});
    }
    if (!are(values, Node::Kind::list)) return {};
    const std::string brackets = "[" + length_of(values, role == Role::single) + "]";
    const Occurrences items = items_of(values);
    constexpr std::size_t most_fields = 6;
    if (are(items, Node::Kind::list) && one_length(items) &&
        items[0].node->items.size() <= most_fields && !items[0].node->items.empty() &&
        (counts_for(lengths_of(items)).empty() || !one_length(values) || stated_ != nullptr ||
         items[0].node->items.size() <= 2) &&
        choices.choose(2) == 0) {
      const std::string name = namer_.fresh_name(Role::list);
      const auto row = tuple(items, Role::on_row);
      return row ? std::optional(name + brackets + *row) : std::nullopt;
    }
    std::optional<std::string> item =
        are(items, Node::Kind::string) ? structured_strings(items, Role::list) : std::nullopt;
    if (!item && role == Role::single && are(items, Node::Kind::string) && are_maps(values)) {
      const std::string width = namer_.fresh_name(Role::single);
      namer_.add_quantity(width, {0, infinite});
      for (const auto& [node, earlier] : values)
        earlier->emplace_back(width, node->items[0].text.size());
      return namer_.string_field(texts_of(items), width) + brackets + " of " + width;
    }
    if (!item) item = argument(items, Role::list);
    if (item) item->insert(std::min(item->find_first_of("[<"), item->size()), brackets);
    return item;
  }

  const structure::StatedLayout* stated_;
  std::string last_tree_;
};

}  // namespace

std::optional<Draft> layout_of_arguments(const Strings& samples, const check::Signature& signature,
                                         const LayoutGuess& guess) {
  ArgumentGuesser guesser(guess);
  return guesser.arguments(samples, signature) ? std::optional(guesser.draft) : std::nullopt;
}

}  // namespace myosu::format
