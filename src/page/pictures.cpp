#include "page/pictures.hpp"

#include <set>

#include "check/report/calls.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "messages/page.hpp"

namespace myosu::page {
namespace {

using check::Strings;
using format::Data;
using format::Scope;
using format::Variable;

struct Edge {
  std::int64_t from = 0, to = 0;  // indices of nodes
  std::string label;
};

struct Picture {
  Sentence title;
  std::vector<Strings> grid;
  Strings nodes;
  std::vector<Edge> edges;
  std::vector<std::array<std::int64_t, 2>> places;  // of a binary tree's nodes
  bool arrows = false;
};

class PictureFinder {
 public:
  explicit PictureFinder(const format::Format& format)
      : format_(format), rows_(format.scopes.size()) {}

  void visit(int scope, const Data* row) {
    constexpr std::size_t most_pictures = 4;
    rows_[scope] = row;
    for (const int id : format_.scopes[scope].variables) {
      const Variable& variable = format_.variables[id];
      if (variable.kind != Variable::Kind::rows || !present(format_, variable, row) ||
          pictures.size() == most_pictures)
        continue;
      const Data& slot = row[variable.slot];
      if (add_graph(variable.inner, slot) || add_grid(variable.inner, slot)) continue;
      for (const Data* inner : rows_of(variable.inner, slot)) visit(variable.inner, inner);
    }
  }

  std::vector<Picture> pictures;

 private:
  [[nodiscard]] std::vector<const Data*> rows_of(int scope, const Data& slot) const {
    const std::size_t width = format_.scopes[scope].variables.size();
    std::vector<const Data*> rows;
    for (std::size_t at = 0; width > 0 && at < slot.items.size(); at += width)
      rows.push_back(&slot.items[at]);
    return rows;
  }

  [[nodiscard]] const Variable* only_variable(int scope) const {
    const std::vector<int>& ids = format_.scopes[scope].variables;
    return ids.size() == 1 ? &format_.variables[ids[0]] : nullptr;
  }

  // Words may have one length by chance.
  [[nodiscard]] bool has_one_length(const Variable& line) const {
    return format_.scopes[line.inner].count || line.bounds.single() ||
           std::ranges::any_of(line.conditions, [&](int id) {
             return format_.conditions[id].relation == format::Condition::Relation::equal;
           });
  }

  [[nodiscard]] Strings cells_of(const Variable& line, const Data& slot) const {
    Strings cells;
    if (line.kind == Variable::Kind::text) {
      for (const char32_t letter : utf8::utf8to32(as_text(spelling_of(line, slot))))
        cells.push_back(utf8::utf32to8(std::u32string(1, letter)));
    } else if (const Variable* cell = only_variable(line.inner);
               cell != nullptr && cell->kind != Variable::Kind::rows) {
      for (const Data& item : slot.items) cells.push_back(as_text(spelling_of(*cell, item)));
    }
    return cells;
  }

  bool add_grid(int scope, const Data& slot) {
    constexpr std::size_t longest_side = 20;
    const Variable* line = only_variable(scope);
    if (line == nullptr || line->inner == format::none || !has_one_length(*line) ||
        slot.items.empty() || slot.items.size() > longest_side)
      return false;
    Picture picture{text::as_grid};
    for (const Data& row : slot.items) picture.grid.push_back(cells_of(*line, row));
    const std::size_t width = picture.grid[0].size();
    if (width > longest_side || width * picture.grid.size() < 2 ||
        std::ranges::any_of(picture.grid, [&](const Strings& row) { return row.size() != width; }))
      return false;
    pictures.push_back(std::move(picture));
    return true;
  }

  [[nodiscard]] bool has_trait(int scope, format::Trait::Kind first,
                               format::Trait::Kind last) const {
    return std::ranges::any_of(format_.traits, [&](const format::Trait& trait) {
      return trait.scope == scope && trait.kind >= first && trait.kind <= last;
    });
  }

  // Two indices of which one is at most the other are a range.
  [[nodiscard]] bool are_edges(int scope) const {
    using enum format::Trait::Kind;
    const auto& ends = format_.scopes[scope].ends;
    const auto orders_them = [&](const format::Condition& condition) {
      return condition.relation <= format::Condition::Relation::at_most &&
             condition.left == format::Expression::of((*ends)[0]) &&
             condition.right == format::Expression::of((*ends)[1]);
    };
    return ends && (has_trait(scope, tree, acyclic) ||
                    std::ranges::none_of(format_.conditions, orders_them));
  }

  // Also those with no edge, if there are few.
  [[nodiscard]] std::set<std::int64_t> vertices_by_count(const Variable& end) const {
    std::set<std::int64_t> vertices;
    if (end.indexes == format::none || end.bounds.low < 0 || end.bounds.low > 1) return vertices;
    const Variable& count = format_.variables[end.indexes];
    const std::int64_t size =
        rows_[count.scope] != nullptr ? rows_[count.scope][count.slot].number : 0;
    for (std::int64_t i = 0; size <= most_vertices && i < size; ++i)
      vertices.insert(static_cast<std::int64_t>(end.bounds.low) + i);
    return vertices;
  }

  bool add_graph(int scope, const Data& slot) {
    using enum format::Trait::Kind;
    constexpr std::int64_t most_edges = 40;
    if (!are_edges(scope) || slot.items.empty() || slot.number > most_edges) return false;
    const Scope& own = format_.scopes[scope];
    const Variable& from = format_.variables[(*own.ends)[0]];
    const Variable& to = format_.variables[(*own.ends)[1]];
    std::vector<const Data*> rows = rows_of(scope, slot);
    std::erase_if(rows, [&](const Data* row) {
      return !present(format_, from, row) || !present(format_, to, row);
    });
    std::set<std::int64_t> vertices = vertices_by_count(from);
    for (const Data* row : rows) vertices.insert({row[from.slot].number, row[to.slot].number});
    if (rows.empty() || std::ssize(vertices) > most_vertices) return false;
    Picture picture{.title = say(text::as_graph, from.name, to.name),
                    .arrows = !has_trait(scope, tree, simple)};
    for (const std::int64_t vertex : vertices) picture.nodes.push_back(std::to_string(vertex));
    const auto index_of = [&](const Data& end) {
      return std::distance(vertices.begin(), vertices.find(end.number));
    };
    for (const Data* row : rows) {
      Edge& edge =
          picture.edges.emplace_back(Edge{index_of(row[from.slot]), index_of(row[to.slot])});
      for (const int id : own.variables) {
        const Variable& other = format_.variables[id];
        if (&other != &from && &other != &to && other.kind == Variable::Kind::number &&
            !other.hidden && present(format_, other, row))
          edge.label += (edge.label.empty() ? "" : " ") + spelling_of(other, row[other.slot]);
      }
    }
    pictures.push_back(std::move(picture));
    return true;
  }

  static constexpr std::int64_t most_vertices = 20;
  const format::Format& format_;
  std::vector<const Data*> rows_;  // the one in hand, for each scope
};

Picture picture_of(const check::Drawing& drawing) {
  const check::BinaryTree& tree = drawing.tree;
  Picture picture{drawing.title};
  picture.places.resize(tree.nodes.size());
  std::int64_t column = 0;
  for (const int at : tree.in_order()) picture.places[at] = {column++, tree.nodes[at].depth};
  for (std::int64_t at = 0; at < std::ssize(tree.nodes); ++at) {
    picture.nodes.push_back(tree.nodes[at].value);
    for (const int child : tree.nodes[at].children) {
      if (child != check::BinaryTree::no_child) picture.edges.push_back({at, child});
    }
  }
  return picture;
}

std::vector<Picture> pictures_by(const format::Format& format, const std::string& input) {
  constexpr std::size_t most_bytes = 5000;
  if (input.size() > most_bytes) return {};
  const std::variant<Data, Sentence> data = read_input(format, input);
  PictureFinder finder(format);
  if (const Data* read = std::get_if<Data>(&data)) finder.visit(0, read->items.data());
  return std::move(finder.pictures);
}

std::vector<Picture> pictures_in(const check::Report& report, const std::string& format_file) {
  const check::Finding& fault = report.result.fault.value();
  if (report.reading) return pictures_by(report.reading->format, fault.test.input);
  const std::string& file = !format_file.empty()     ? format_file
                            : !fault.assumed.empty() ? fault.assumed
                                                     : report.result.coverage.reach.assumed;
  try {
    return pictures_by(format::parse_format("", file), fault.test.input);
  } catch (const Error&) {
    return {};  // nothing tells its layout
  }
}

void write_picture(const Picture& picture, JsonWriter& out) {
  write_sentence("title", picture.title, out);
  if (!picture.grid.empty()) return out.field("grid", picture.grid);
  out.field("nodes", picture.nodes);
  if (!picture.places.empty()) out.field("places", picture.places);
  out.field("arrows", picture.arrows);
  out.key("edges").list(picture.edges, [&](const Edge& edge) {
    out.object([&] {
      out.field("from", edge.from);
      out.field("to", edge.to);
      out.field("label", edge.label);
    });
  });
}

}  // namespace

void write_pictures(const check::Report& report, const std::string& format_file, JsonWriter& out) {
  constexpr int any_width = 1000;
  std::vector<Picture> pictures = pictures_in(report, format_file);
  for (const auto trees_in : {check::trees_in_input, check::trees_in_answers}) {
    if (!report.signature) break;
    for (const check::Drawing& drawing :
         trees_in(*report.result.fault, *report.signature, any_width))
      pictures.push_back(picture_of(drawing));
  }
  out.key("pictures").list(pictures, [&](const Picture& one) {
    out.object([&] { write_picture(one, out); });
  });
}

}  // namespace myosu::page
