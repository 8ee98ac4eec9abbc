#include "games/shisen/tile_set.hpp"

#include <algorithm>
#include <set>

#include "games/shisen/rules.hpp"
#include "games/shisen/shapes.hpp"
#include "messages/shisen.hpp"

namespace myosu::shisen {
namespace {

// The names that a face's tiles take in turn: one, or those of a group.
using Face = std::vector<std::string>;

// The first 45 faces go round five suits, a1 to e9. The next 45 are f1 to j9, and so on.
std::string face_name(int face) {
  std::string name = std::to_string(face % 45 / 5 + 1);
  for (int suit = face / 45 * 5 + face % 5; suit >= 0; suit = suit / 26 - 1)
    name.insert(0, 1, static_cast<char>('a' + suit % 26));
  return name;
}

Board blank_board(const Recipe& recipe) {
  if (!recipe.layout.empty()) return read_layout(recipe.layout, recipe.rules);
  const auto [rows, cols] = recipe.size;
  validate_size(recipe.size, size_limit(recipe.rules));
  if (rows * cols % 2 != 0) fail(say(text::odd_cells, rows, cols));
  return {rows, cols, std::vector(static_cast<std::size_t>(rows) * cols, std::string(blank_tile)),
          recipe.rules};
}

// The groups come first, then the other names. Without names, the usual ones make up the number.
std::vector<Face> faces_for(const Recipe& recipe, int tiles) {
  constexpr int usual_most = 42;
  std::vector<Face> faces = recipe.rules.groups;
  std::erase(faces, Face());
  std::set<std::string> grouped;
  for (const Face& face : faces) grouped.insert(face.begin(), face.end());
  std::set<std::string_view> listed;
  for (const std::string& name : recipe.names) {
    validate_name(name);
    if (!listed.insert(name).second) fail(say(text::named_twice, name));
    if (!grouped.contains(name)) faces.push_back({name});
  }
  const int named = static_cast<int>(faces.size());
  const bool all_named = !recipe.names.empty();
  if (!recipe.faces && named > tiles / 2) fail(say(text::too_many_names, named, tiles));
  const int count = recipe.faces.value_or(
      all_named ? named : std::max(named, std::clamp(tiles / 4, 1, usual_most)));
  const int most = all_named ? std::min(named, tiles / 2) : tiles / 2;
  if (count < 1 || count > most) fail(say(msg::out_of_range, text::faces, 1, most, count));
  for (int number = 0; std::ssize(faces) < count; ++number) {
    if (!grouped.contains(face_name(number))) faces.push_back({face_name(number)});
  }
  faces.resize(count);
  return faces;
}

}  // namespace

Board unshuffled(const Recipe& recipe) {
  const Rules& rules = recipe.reshuffle ? recipe.reshuffle->rules : recipe.rules;
  if (!rules.classic) fail(say(text::needs_classic, recipe.reshuffle ? "reshuffle" : "deal"));
  if (recipe.reshuffle) {
    validate(*recipe.reshuffle);
    return *recipe.reshuffle;
  }
  validate(rules);
  Board board = blank_board(recipe);
  const auto tiles = static_cast<int>(std::ranges::count(board.cells, blank_tile));
  const std::vector<Face> faces = faces_for(recipe, tiles);
  // Fours go round the faces. With more faces than fours, pairs do.
  const std::size_t together = std::ssize(faces) <= (tiles + 2) / 4 ? 4 : 2;
  std::vector<std::size_t> dealt(faces.size());
  std::size_t tile = 0;
  for (std::string& cell : board.cells) {
    if (cell != blank_tile) continue;
    const std::size_t face = tile++ / together % faces.size();
    cell = faces[face][dealt[face]++ % faces[face].size()];
  }
  return board;
}

}  // namespace myosu::shisen
