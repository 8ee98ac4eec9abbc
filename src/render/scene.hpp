// What an explanation shows, in terms that belong to no game and no screen.
#pragma once

#include <array>
#include <functional>
#include <variant>

#include "messages/sentence.hpp"

namespace myosu::render {

/// Each has a shape or a label of its own too, so that nothing rests on colour alone.
enum class Mark : std::uint8_t { empty, plain, faded, wall, focus, danger, first, second };

struct Tile {
  std::string label;
  Mark mark = Mark::plain;
  std::string note;  ///< in a corner; a terminal shows it after the label
  double heat = -1;  ///< from 0 to 1 to shade a plain tile
};

struct Stroke {
  enum class Shape : std::uint8_t { jumps, line };
  std::vector<Cell> points;
  Shape shape = Shape::jumps;
  Mark mark = Mark::focus;
};

/// The rows and columns to show of a board of `size`. A margin of -1 or `rows` may be among them.
struct Grid {
  Size size;
  std::vector<int> rows;
  std::vector<int> cols;
  std::vector<Tile> tiles;
  std::vector<Stroke> strokes;
  std::vector<Cell> focus;  ///< what must stay in sight, most important first

  [[nodiscard]] const Tile& at(std::size_t row, std::size_t col) const {
    return tiles[row * cols.size() + col];
  }
  /// The indices into `rows` and `cols` of a cell, if it is shown.
  [[nodiscard]] std::optional<Cell> locate(Cell cell) const;
  [[nodiscard]] bool partial() const {
    return std::ssize(rows) < size.rows || std::ssize(cols) < size.cols;
  }
};

/// At most `most` rows and columns, those nearest to `focus`, with `margin` more around the board.
Grid make_grid(Size size, int margin, std::vector<Cell> focus, Size most,
               const std::function<Tile(Cell)>& tile_at);
Grid crop(const Grid& grid, Size most);

/// Trees, with every node before its descendants and each subtree in one piece.
struct Forest {
  struct Node {
    std::string label;
    int parent = -1;
    std::string edge;  ///< the label of the edge to the parent
    Mark mark = Mark::plain;
    bool edge_marked = false;
  };
  std::vector<Node> nodes;
};

struct Step {
  enum class Role : std::uint8_t {
    key,    ///< a point of the argument, always drawn
    frame,  ///< one of a series, drawn side by side
    aside,  ///< drawn only when stepping through; elsewhere its caption is enough
  };
  Sentence caption;
  std::variant<Grid, Forest> picture;
  Role role = Role::key;
  std::string title;  ///< a few characters above a frame
};

struct Story {
  std::string answer;  ///< as JSON
  std::vector<Step> steps;
};

/// Every step, also those that a long story leaves out. Each is made when it is asked for.
struct Tour {
  std::string answer;  ///< as JSON
  std::size_t count = 0;
  std::function<Step(std::size_t)> step_at;
};

/// For a story that leaves nothing out.
inline Tour tour_of(Story story) {
  const std::size_t count = story.steps.size();
  return {std::move(story.answer), count,
          [steps = std::move(story.steps)](std::size_t index) { return steps.at(index); }};
}

struct TextStyle {
  Language language = Language::english;
  int width = 80;
  bool colour = false;
  /// Only the first key steps, in a few lines: the explanation inside another report.
  bool brief = false;
};

std::string to_text(const Story& story, const TextStyle& style);
/// The whole story with its captions.
std::string to_svg(const Story& story, Language language);
/// One picture. The caption is its accessible name.
std::string to_svg(const Step& step, Language language);
/// The left, top, right and bottom of the part of that picture which the step is about.
std::array<int, 4> centre_of_interest(const Step& step);
Explanation to_explanation(const Story& story, Language language);

/// Breaks text into lines at spaces.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace myosu::render
