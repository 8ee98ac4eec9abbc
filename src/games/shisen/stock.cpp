#include "games/shisen/stock.hpp"

#include <algorithm>
#include <numeric>

namespace myosu::shisen {

Stock::Stock(const Layout& start, Random& random, Budget& budget)
    : start(start),
      now(start),
      random(random),
      budget(budget),
      free_(start.tiles()),
      reserved_(start.tiles()) {
  std::iota(free_.begin(), free_.end(), 0);
  for (int tile = now.tiles() - 1; tile > 0; --tile) now.swap_faces(tile, random.below(tile + 1));
}

void Stock::reserve(const Tiles& tiles) {
  for (const int tile : tiles) reserved_[tile] = true;
  std::erase_if(free_, [&](int tile) { return reserved_[tile]; });
}

void Stock::release(const Tiles& tiles) {
  for (const int tile : tiles) reserved_[tile] = false;
  free_.insert(free_.end(), tiles.begin(), tiles.end());
}

void Stock::remove(Pair pair) {
  now.remove(pair);
  std::erase_if(free_, [&](int tile) { return tile == pair.a || tile == pair.b; });
}

std::vector<int> Stock::faces_for_keys() {
  const auto tiles_of = [&](int face) { return now.left_of(face); };
  std::vector<int> faces(now.faces());
  std::iota(faces.begin(), faces.end(), 0);
  std::erase_if(faces, [&](int face) { return tiles_of(face) < 4; });
  random.shuffle(faces);
  std::ranges::stable_sort(faces, std::greater{}, tiles_of);
  return faces;
}

void Stock::give(const Tiles& tiles, int face) {
  Tiles donors;
  for (const int tile : free_) {
    if (now.face(tile) == face && std::ranges::count(tiles, tile) == 0) donors.push_back(tile);
  }
  random.shuffle(donors);
  for (const int tile : tiles) {
    if (now.face(tile) == face) continue;
    now.swap_faces(tile, donors.back());
    donors.pop_back();
  }
}

Tiles Stock::linked_group(std::size_t count, bool apart) {
  Tiles loose = free_;
  if (apart) std::erase_if(loose, [&](int tile) { return !now.exposed(tile); });
  random.shuffle(loose);
  Tiles group;
  for (auto first = loose.begin(); first != loose.end() && group.size() < count; ++first) {
    budget.spend(loose.size());
    group = {*first};
    for (auto tile = first + 1; tile != loose.end() && group.size() < count; ++tile) {
      const auto fits = [&](int member) {
        return (!apart || distance(start.cell(member), start.cell(*tile)) > 1) &&
               now.linked({member, *tile});
      };
      if (std::ranges::all_of(group, fits)) group.push_back(*tile);
    }
  }
  return group;
}

Tiles Stock::linked_pair() {
  Tiles pair = linked_group(2, true);
  return pair.size() == 2 ? pair : linked_group(2, false);
}

}  // namespace myosu::shisen
