// Draws a story with characters.
#include <algorithm>
#include <array>
#include <span>

#include "core/grid.hpp"
#include "render/scene.hpp"

namespace myosu::render {
namespace {

// Lines of equal display width, so that blocks can stand side by side.
struct Block {
  std::vector<std::string> lines;
  int width = 0;
};

std::string spaces(int count) { return std::string(std::max(count, 0), ' '); }
std::string right(const std::string& text, int width) {
  return spaces(width - display_width(text)) + text;
}

std::string paint(const std::string& text, Mark mark, const TextStyle& style) {
  constexpr std::array<std::string_view, 8> codes{"2",    "",     "2",    "2",
                                                  "1;32", "1;31", "1;34", "1;33"};
  const std::string_view code = codes.at(static_cast<std::size_t>(mark));
  if (!style.colour || code.empty()) return text;
  return "\x1b[" + std::string(code) + "m" + text + "\x1b[0m";
}

std::string shown_text(const Tile& tile) {
  if (!tile.label.empty()) return tile.label + tile.note;
  if (tile.mark == Mark::wall) return "#";
  return tile.mark == Mark::empty ? "·" : "□";
}

// For each tile, the set of `directions` in which a line leaves it.
std::vector<unsigned> line_exits(const Grid& grid) {
  std::vector<unsigned> exits(grid.tiles.size());
  const auto note = [&](Cell cell, std::size_t direction) {
    if (const auto at = grid.locate(cell)) {
      exits[at->row * grid.cols.size() + at->col] |= 1U << direction;
    }
  };
  for (const Stroke& stroke : grid.strokes) {
    for (std::size_t i = 1; stroke.shape == Stroke::Shape::line && i < stroke.points.size(); ++i) {
      const Cell to = stroke.points[i];
      for (Cell at = stroke.points[i - 1]; at != to;) {
        const std::size_t way = at.row != to.row  ? (at.row < to.row ? 1 : 0)
                                : at.col < to.col ? 3
                                                  : 2;
        note(at, way);
        at = step(at, directions.at(way));
        note(at, way ^ 1);
      }
    }
  }
  return exits;
}

std::string line_piece(unsigned exits, int width) {
  constexpr std::array<std::string_view, 16> pieces{" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                                    "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
  std::string text;
  for (int i = 0; i < width; ++i) text += (exits & 4) != 0 ? "─" : " ";
  return text.append(pieces.at(exits)).append((exits & 8) != 0 ? "─" : " ");
}

Block draw(const Grid& whole, const TextStyle& style) {
  int width = 1;
  for (const Tile& tile : whole.tiles) width = std::max(width, display_width(shown_text(tile)));
  const auto digits = [](const std::vector<int>& lines) {
    return display_width(std::to_string(lines.back()));
  };
  // Column numbers may use the space that a bracket leaves.
  width = std::max(width, digits(whole.cols) - 1);
  const int side = digits(whole.rows) + 1;
  const Grid grid =
      crop(whole, {style.brief ? 8 : 24, std::max((style.width - side - 2) / (width + 2), 2)});
  const std::vector<unsigned> exits = line_exits(grid);
  const auto number = [](int line, int count) {
    return line >= 0 && line < count ? std::to_string(line) : "";
  };

  Block block{.width = side + static_cast<int>(grid.cols.size()) * (width + 2)};
  std::string header = spaces(side);
  for (std::size_t c = 0; c < grid.cols.size(); ++c) {
    const bool gap = c + 1 < grid.cols.size() && grid.cols[c + 1] != grid.cols[c] + 1;
    header += right(number(grid.cols[c], grid.size.cols), width + 1) + (gap ? "…" : " ");
  }
  block.lines.push_back(paint(header, Mark::faded, style));
  for (std::size_t r = 0; r < grid.rows.size(); ++r) {
    if (r > 0 && grid.rows[r] != grid.rows[r - 1] + 1) {
      block.lines.push_back(right("⋮", side) + spaces(block.width - side));
    }
    std::string line = paint(right(number(grid.rows[r], grid.size.rows), side), Mark::faded, style);
    for (std::size_t c = 0; c < grid.cols.size(); ++c) {
      const Tile& tile = grid.at(r, c);
      const std::string text = shown_text(tile);
      if (const unsigned ways = exits[r * grid.cols.size() + c];
          ways != 0 && tile.mark == Mark::empty) {
        line += paint(line_piece(ways, width), Mark::focus, style);
      } else if (!inside(grid.size, {grid.rows[r], grid.cols[c]})) {
        line += spaces(width + 2);
      } else {
        const std::string framed = tile.mark == Mark::focus    ? "[" + text + "]"
                                   : tile.mark == Mark::danger ? "<" + text + ">"
                                                               : text + " ";
        line += paint(right(framed, width + 2), tile.mark, style);
      }
    }
    block.lines.push_back(line);
  }
  if (grid.partial()) {
    const std::string note =
        say(msg::partly_shown, grid.size.rows, grid.size.cols).in(style.language);
    block.lines.push_back(right(note, block.width));
  }
  return block;
}

// A chain runs along one line, and a branch starts a new line below its parent.
Block draw(const Forest& forest, const TextStyle& style) {
  Block block{.width = style.width};
  std::vector<int> column(forest.nodes.size());
  int used = 0;
  for (std::size_t i = 0; i < forest.nodes.size(); ++i) {
    const Forest::Node& node = forest.nodes[i];
    const std::string label = node.mark == Mark::plain ? node.label : "[" + node.label + "]";
    std::string edge = node.edge_marked ? "═" + node.edge + "═ " : "─" + node.edge + "─ ";
    const auto fits = [&] { return used + display_width(edge + label) + 4 <= style.width; };
    if (node.parent < 0) {
      edge.clear();
      used = 1;
      block.lines.push_back(spaces(used));
    } else if (node.parent + 1 == static_cast<int>(i) && fits()) {
      edge.insert(0, " ");
    } else {
      edge.insert(0, forest.nodes[node.parent].label + " ");
      used = column[node.parent];
      if (!fits()) used = 3;
      block.lines.push_back(spaces(used - 1) + "↳");
    }
    block.lines.back() += paint(edge, node.edge_marked ? Mark::focus : Mark::faded, style) +
                          paint(label, node.mark, style);
    column[i] = used + display_width(edge);
    used = column[i] + display_width(label);
  }
  return block;
}

Block draw(const Step& step, const TextStyle& style) {
  return std::visit([&](const auto& picture) { return draw(picture, style); }, step.picture);
}

void add_line(std::string& text, std::string_view line) {
  text.append(line.substr(0, line.find_last_not_of(' ') + 1)).append("\n");
}

void add_caption(std::string& text, const Step& step, const TextStyle& style) {
  for (const auto& line : wrap(step.caption.in(style.language), style.width)) add_line(text, line);
}

// Draws as many frames as fit side by side, and returns how many that is.
std::size_t add_strip(std::string& text, std::span<const Step> steps, const TextStyle& style) {
  std::vector<Block> blocks;
  int width = 0;
  std::size_t height = 0;
  for (const Step& step : steps) {
    if (step.role != Step::Role::frame) break;
    Block block = draw(step, style);
    const std::string title = "  " + step.title;
    block.lines.insert(block.lines.begin(), title + spaces(block.width - display_width(title)));
    width += block.width + 2;
    if (width > style.width && !blocks.empty()) break;
    height = std::max(height, block.lines.size());
    blocks.push_back(std::move(block));
    add_caption(text, step, style);
  }
  // A frame that stands alone has its caption right above it, and needs no title.
  for (std::size_t row = blocks.size() == 1 ? 1 : 0; row < height; ++row) {
    std::string line;
    for (const Block& block : blocks) {
      line += (row < block.lines.size() ? block.lines[row] : spaces(block.width)) + "  ";
    }
    add_line(text, line);
  }
  return blocks.size();
}

}  // namespace

std::string to_text(const Story& story, const TextStyle& style) {
  constexpr std::ptrdiff_t brief_lines = 9;
  std::string text;
  for (std::span<const Step> rest = story.steps; !rest.empty();) {
    const Step& step = rest.front();
    std::size_t done = 1;
    if (style.brief && std::ranges::count(text, '\n') >= brief_lines) break;
    if (step.role == Step::Role::key) {
      if (!style.brief && !text.empty() && !text.ends_with("\n\n")) text += '\n';
      add_caption(text, step, style);
      for (const std::string& line : draw(step, style).lines) add_line(text, line);
      if (!style.brief) text += '\n';
    } else if (!style.brief && step.role == Step::Role::frame) {
      done = add_strip(text, rest, style);
      text += '\n';
    } else if (!style.brief) {
      add_caption(text, step, style);
    }
    rest = rest.subspan(done);
  }
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace myosu::render
