#include "games/shisen/ordering.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "core/target.hpp"

namespace myosu::shisen {

OrderSearch::OrderSearch(const Layout& start, Budget& budget, DeadParts::Effort effort,
                         int memory_parts)
    : start_(start),
      settled_(start),
      budget_(budget),
      dead_(start.key().size(), budget, memory_parts),
      parts_(settled_, effort, budget),
      ghosts_(settled_, effort != DeadParts::Effort::none),
      new_moves_(start),
      doubts_(settled_) {
  if (!settled_.settled()) settled_.settle();
  if (has_simd && effort != DeadParts::Effort::none && Skyline::fits(settled_))
    skyline_.emplace(settled_);
}

// Ties go by the tiles and not by the order of the list, so a board and its mirror image get the
// same search, with or without a skyline.
void OrderSearch::rate(const Frame& frame) {
  for (std::size_t i = frame.begin; i < frame.end; ++i) {
    untried_[i] = std::int64_t{doubts_.about(now_, moves_[i])} << 32 |
                  std::bit_cast<std::uint32_t>(moves_[i]);
  }
}

// Mostly the first move is the only one taken, so the rest are not sorted.
Pair OrderSearch::take_best(Frame& frame) {
  for (std::size_t i = frame.next + 1; i < frame.end; ++i)
    std::tie(untried_[frame.next], untried_[i]) = std::minmax({untried_[frame.next], untried_[i]});
  return std::bit_cast<Pair>(static_cast<std::uint32_t>(untried_[frame.next++]));
}

// Opens a frame with the moves worth trying here.
void OrderSearch::expand(Word64 hash, FaceSet ghosts) {
  const std::size_t begin = moves_.size();
  Frame& frame = frames_.emplace_back(Frame{begin, begin, begin, hash, ghosts});
  if (const auto faces = now_.crossed()) {
    frame.close(~(only_face(faces->front()) | only_face(faces->back())));
    parts_.learn_from(now_);
    return;
  }
  if (skyline_) {
    skyline_->follow(line_);
    skyline_->list_moves(moves_);
  } else if (frames_.size() == 1) {
    now_.list_moves(moves_);
  } else {
    new_moves_.append(now_, line_.back(), frames_.end()[-2].begin, moves_);
  }
  frame.end = moves_.size();
  if (untried_.size() < frame.end) untried_.resize(2 * frame.end);
  const std::span<Pair> moves = std::span(moves_).subspan(begin);
  for (const Pair pair : moves) dead_.prefetch(dead_.hash_without(hash, pair));
  if (moves.empty()) {
    parts_.learn_from(now_);
  } else if (const auto safe = now_.harmless_move(moves)) {
    untried_[begin] = std::bit_cast<std::uint32_t>(*safe);
    frame.end = begin + 1;
    frame.final = true;
  } else {
    rate(frame);
  }
}

// `move` loses from here. See ghosts.hpp for when that settles the other moves too.
void OrderSearch::note_loss(Pair move, FaceSet hopeless) {
  Frame& frame = frames_.back();
  const int face = now_.face(move.a);
  frame.hopeless &= now_.left_of(face) == 2 ? hopeless | only_face(face) : hopeless;
  if ((hopeless & only_face(face)) != 0 && ghosts_.left_by(now_, move) != 0) frame.close(hopeless);
}

std::optional<bool> OrderSearch::descend(std::uint64_t nodes) {
  if (now_.left() == 0) return true;
  moves_.clear();
  frames_.clear();
  parts_.drop_blame();
  expand(dead_.hash_of(now_.key()), 0);
  while (true) {
    FaceSet hopeless = 0;
    if (Frame& frame = frames_.back(); frame.next < frame.end) {
      const Pair move = take_best(frame);
      const Word64 hash = dead_.hash_without(frame.hash, move);
      if (const Word64* known = now_.left() > 2 ? dead_.find(hash, now_.key(), move) : nullptr) {
        note_loss(move, *known);
        continue;
      }
      const FaceSet ghosts =
          (frame.ghosts & ~only_face(now_.face(move.a))) | ghosts_.left_by(now_, move);
      line_.push_back(move);
      now_.remove(move);
      if (now_.left() == 0) return true;
      parts_.drop_blame();
      if (!parts_.completed(now_, move)) {
        if (nodes-- == 0) return {};
        budget_.spend();
        expand(hash, ghosts);
        continue;
      }
      hopeless = parts_.bystanders();
    } else {
      hopeless =
          frame.final ? frame.hopeless : ghosts_.out_of_reach(now_, frame.hopeless & frame.ghosts);
      doubts_.note_loss(line_);
      dead_.insert(now_.key(), hopeless);
      moves_.resize(frame.begin);
      frames_.pop_back();
      if (frames_.empty()) return false;
    }
    const Pair move = line_.back();
    line_.pop_back();
    now_.restore(move);
    note_loss(move, hopeless);
    if (parts_.was_dead(now_)) frames_.back().close(parts_.bystanders());
  }
}

std::optional<bool> OrderSearch::attempt(int round, std::optional<Pair> first) {
  now_ = start_;
  line_.clear();
  if (first) {
    now_.remove(*first);
    line_.push_back(*first);
  } else if (!now_.settled()) {
    // The first removal settles every lane, and cannot be undone in place.
    std::vector<Pair> openings;
    now_.list_moves(openings);
    std::optional<bool> verdict = false;
    for (const Pair opening : openings) {
      const std::optional<bool> won = attempt(round, opening);
      if (won == true) return true;
      if (!won) verdict.reset();
    }
    return verdict;
  }
  // Mostly short attempts, because an early mistake is cheaper to leave than to refute. The
  // ruler sequence still grows without end, which keeps the search complete.
  doubts_.begin_attempt();
  const auto count = static_cast<Word64>(round) + 1;
  const std::optional<bool> won = descend((start_.tiles() / 2 + 24) * (count & -count));
  if (won == true) doubts_.note_win(line_);
  return won;
}

}  // namespace myosu::shisen
