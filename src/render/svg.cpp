// Draws a story as SVG. Looks are attributes, not style sheets or ids, so that any number of
// pictures can share a page.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/grid.hpp"
#include "render/scene.hpp"

namespace myosu::render {
namespace {

constexpr int pitch = 44;  // of cells
constexpr int ruler = 26;  // the room for row and column numbers
constexpr std::string_view ink = "#22303c";
constexpr std::string_view pale_ink = "#66727d";

struct Look {
  std::string_view fill, edge, text;
  int edge_width;
};
Look look_of(Mark mark) {
  constexpr std::array<Look, 8> looks{{{"none", "none", pale_ink, 0},
                                       {"#fffdf7", "#c9c2b2", ink, 1},
                                       {"#f1efe9", "#e0dcd1", pale_ink, 1},
                                       {"#4b5560", "#4b5560", "#ffffff", 1},
                                       {"#d5f2e4", "#0b7a55", ink, 3},
                                       {"#fde0db", "#c2362b", ink, 3},
                                       {"#2563b0", "#2563b0", "#ffffff", 1},
                                       {"#b45309", "#b45309", "#ffffff", 1}}};
  return looks.at(static_cast<std::size_t>(mark));
}

struct Point {
  int x, y;
};
struct Drawing {
  std::string body;
  int width = 0;
  int height = 0;
  std::vector<Point> interest;  // the centres of the cells that matter most
};

std::string escape(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool special = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    safe += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return safe;
}

std::string text_at(Point at, std::string_view text, int size, std::string_view colour,
                    std::string_view more = "") {
  if (text.empty()) return {};
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)", at.x,
                     at.y + size * 36 / 100, size, colour, more, escape(text));
}

int fitting_size(std::string_view text, int most, int room) {
  return std::clamp(room * 5 / 3 / std::max(display_width(text), 1), 4, most);
}

std::string box(Point centre, const Tile& tile) {
  if (tile.mark == Mark::empty) return {};
  const Look look = look_of(tile.mark);
  std::string fill(look.fill);
  if (tile.heat >= 0) {
    const auto mix = [&](int cold, int hot) {
      return std::lround(std::lerp(cold, hot, tile.heat));
    };
    fill = fmt::format("#{:02x}{:02x}{:02x}", mix(255, 247), mix(248, 178), mix(222, 84));
  }
  const bool player = tile.mark == Mark::first || tile.mark == Mark::second;
  return fmt::format(
      R"(<rect x="{}" y="{}" width="40" height="40" rx="{}" fill="{}" stroke="{}" stroke-width="{}"{}/>)",
      centre.x - 20, centre.y - 20, player ? 20 : 6, fill, look.edge,
      tile.heat >= 0 ? 1 : look.edge_width,
      tile.mark == Mark::danger ? R"( stroke-dasharray="7 3")" : "");
}

// Bowed, so that a jump stays clear of the labels that it passes and of the jump back.
std::string arrow(Point from, Point to, std::string_view colour) {
  const int dx = std::clamp(to.x - from.x, -1, 1);
  const int dy = std::clamp(to.y - from.y, -1, 1);
  const int bow = std::abs(to.x - from.x) + std::abs(to.y - from.y) > pitch ? 24 : 8;
  const auto shift = [&](Point at, int along, int across) {
    return fmt::format("{} {}", at.x + dx * along + dy * across, at.y + dy * along - dx * across);
  };
  const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  return fmt::format(
      R"(<path d="M{1}Q{2} {3}" fill="none" stroke="{0}" stroke-width="2.5"/><path d="M{4}L{5} {6}Z" fill="{0}"/>)",
      colour, shift(from, 11, 5), shift(middle, 0, bow), shift(to, -17, 6), shift(to, -9, 5),
      shift(to, -19, 12), shift(to, -20, 1));
}

Drawing draw(const Grid& grid) {
  const auto centre = [](Cell at) {
    return Point{ruler + at.col * pitch + pitch / 2, ruler + at.row * pitch + pitch / 2};
  };
  const Size shown{static_cast<int>(grid.rows.size()), static_cast<int>(grid.cols.size())};
  Drawing drawing{.width = ruler + shown.cols * pitch + 6,
                  .height = ruler + shown.rows * pitch + 6};
  const auto rule = [&](const std::vector<int>& lines, int count, bool across) {
    for (int i = 0; i < std::ssize(lines); ++i) {
      const int at = centre({i, i}).x;
      const std::string number = lines[i] >= 0 && lines[i] < count ? std::to_string(lines[i]) : "";
      drawing.body += text_at(across ? Point{at, 13} : Point{13, at}, number,
                              fitting_size(number, 11, ruler), pale_ink);
      if (i > 0 && lines[i] != lines[i - 1] + 1) {
        drawing.body += fmt::format(
            fmt::runtime(across ? R"(<path d="M{} 0V{}" {}/>)" : R"(<path d="M0 {}H{}" {}/>)"),
            at - pitch / 2, across ? drawing.height : drawing.width,
            R"(stroke="#22303c" stroke-dasharray="3 3")");
      }
    }
  };
  rule(grid.rows, grid.size.rows, false);
  rule(grid.cols, grid.size.cols, true);

  std::string labels;
  for (int i = 0; i < std::ssize(grid.tiles); ++i) {
    const Tile& tile = grid.tiles[i];
    const Point at = centre(cell_at(shown, i));
    const std::string_view colour = look_of(tile.mark).text;
    drawing.body += box(at, tile);
    labels += text_at(at, tile.label, fitting_size(tile.label, 18, 34), colour);
    labels += text_at({at.x - 16, at.y + 13}, tile.note, fitting_size(tile.note, 10, 32), colour,
                      R"( text-anchor="start" font-weight="bold")");
  }
  for (const Stroke& stroke : grid.strokes) {
    const std::string_view colour = look_of(stroke.mark).edge;
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      const auto from = grid.locate(stroke.points[i - 1]);
      const auto to = grid.locate(stroke.points[i]);
      if (!from || !to) continue;
      if (stroke.shape == Stroke::Shape::jumps) {
        // An arrow must end outside a tile of its own colour.
        const int back = look_of(grid.at(to->row, to->col).mark).fill == colour ? 12 : 0;
        const auto drawn_back = [&](Cell at) {
          return Point{centre(at).x - back * (to->col - from->col),
                       centre(at).y - back * (to->row - from->row)};
        };
        drawing.body += arrow(drawn_back(*from), drawn_back(*to), colour);
        continue;
      }
      // A line stops at the edges of the tiles that it joins.
      const auto trimmed = [&](Cell end, Cell other, bool trim) {
        const int cut = trim ? 17 : 0;
        return fmt::format("{} {}", centre(end).x + std::clamp(other.col - end.col, -1, 1) * cut,
                           centre(end).y + std::clamp(other.row - end.row, -1, 1) * cut);
      };
      drawing.body += fmt::format(
          R"(<path d="M{}L{}" stroke="{}" stroke-width="5" stroke-linecap="round"/>)",
          trimmed(*from, *to, i == 1), trimmed(*to, *from, i + 1 == stroke.points.size()), colour);
    }
  }
  drawing.body += labels;
  constexpr std::size_t few_strokes = 4;  // more are an overview, which has only its first focus
  std::vector<Cell> cells;
  for (const Stroke& stroke : grid.strokes) {
    if (grid.strokes.size() <= few_strokes)
      cells.insert(cells.end(), stroke.points.begin(), stroke.points.end());
  }
  if (cells.empty() && !grid.focus.empty()) cells = {grid.focus[0]};
  for (const Cell cell : cells) {
    if (const auto at = grid.locate(cell)) drawing.interest.push_back(centre(*at));
  }
  return drawing;
}

// Trees grow to the right. Each leaf has a row, and lone nodes share rows.
Drawing draw(const Forest& forest) {
  constexpr int across = 92;
  constexpr int down = 52;
  constexpr int lone_in_a_row = 8;
  std::vector<Point> places;
  Drawing drawing;
  std::string nodes;
  int row = -1;
  int lone = 0;
  for (int i = 0; i < std::ssize(forest.nodes); ++i) {
    const Forest::Node& node = forest.nodes[i];
    const bool alone =
        node.parent < 0 && (i + 1 == std::ssize(forest.nodes) || forest.nodes[i + 1].parent < 0);
    const int seat = alone ? lone++ % lone_in_a_row : (lone = 0);
    if (node.parent < 0 ? seat == 0 : node.parent != i - 1) ++row;
    const Point at{node.parent < 0 ? 30 + seat * down : places[node.parent].x + across,
                   30 + row * down};
    places.push_back(at);
    if (node.mark == Mark::focus) drawing.interest.push_back(at);
    drawing.width = std::max(drawing.width, at.x + 30);
    drawing.height = at.y + 30;
    if (node.parent >= 0) {
      const std::string_view colour = node.edge_marked ? look_of(Mark::focus).edge : pale_ink;
      drawing.body +=
          fmt::format(R"(<path d="M{} {}V{}H{}" fill="none" stroke="{}" stroke-width="{}"/>)",
                      places[node.parent].x, places[node.parent].y, at.y, at.x, colour,
                      node.edge_marked ? 5 : 1);
      nodes += text_at({at.x - across / 2, at.y - 12}, node.edge, fitting_size(node.edge, 12, 48),
                       colour);
    }
    nodes += box(at, {.mark = node.mark}) +
             text_at(at, node.label, fitting_size(node.label, 18, 34), look_of(node.mark).text);
  }
  drawing.body += nodes;
  return drawing;
}

Drawing draw(const Step& step) {
  return std::visit([](const auto& picture) { return draw(picture); }, step.picture);
}

std::string document(const Drawing& drawing, std::string_view name) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" font-family="sans-serif" text-anchor="middle"><title>{2}</title>)"
      R"(<rect width="{0}" height="{1}" fill="#ffffff"/>{3}</svg>)",
      std::max(drawing.width, 1), std::max(drawing.height, 1), escape(name), drawing.body);
}

}  // namespace

std::string to_svg(const Step& step, Language language) {
  return document(draw(step), step.caption.in(language));
}

std::array<int, 4> centre_of_interest(const Step& step) {
  const std::vector<Point> points = draw(step).interest;
  if (points.empty()) return {};
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {left.x - pitch / 2, top.y - pitch / 2, right.x + pitch / 2, bottom.y + pitch / 2};
}

std::string to_svg(const Story& story, Language language) {
  constexpr int gap = 20;
  constexpr int line_height = 20;
  constexpr int letter_width = 8;
  std::vector<Drawing> drawings;
  Drawing sheet{.width = 880};
  for (const Step& step : story.steps) {
    drawings.push_back(step.role == Step::Role::aside ? Drawing{} : draw(step));
    sheet.width = std::max(sheet.width, drawings.back().width + 2 * gap);
  }
  // Panels flow like words. An aside takes a whole line, and frames start a new one.
  Point at{gap, gap};
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    const Step& step = story.steps[i];
    const bool aside = step.role == Step::Role::aside;
    const int width = aside ? sheet.width - 2 * gap
                            : std::max(drawings[i].width, step.role == Step::Role::key ? 400 : 190);
    if (i > 0 && (at.x + width + gap > sheet.width || step.role != story.steps[i - 1].role)) {
      at = {gap, sheet.height + (aside ? 0 : gap)};
    }
    int y = at.y;
    if (!aside) {
      sheet.body +=
          fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", at.x, y, drawings[i].body);
      y += drawings[i].height;
    }
    for (const std::string& line : wrap(step.caption.in(language), width / letter_width)) {
      sheet.body += text_at({at.x, y + line_height / 2}, line, 14, ink, R"( text-anchor="start")");
      y += line_height;
    }
    sheet.height = std::max(sheet.height, y);
    at.x += width + gap;
  }
  sheet.height += gap;
  return document(sheet, story.steps.front().caption.in(language)) + "\n";
}

}  // namespace myosu::render
