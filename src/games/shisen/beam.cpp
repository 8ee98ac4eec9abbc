#include "games/shisen/beam.hpp"

#include <climits>

#include "core/worker_pool.hpp"

namespace myosu::shisen {
namespace {

constexpr int most_threads = 16;
constexpr std::size_t least_slots = 64;
// When the memory is full, the search goes on as a beam that is this many times narrower.
constexpr std::size_t narrowing = 32;

// The highest score that must go, so that at most `width` stay. There are more than that.
int highest_to_drop(const std::vector<std::vector<int>>& scores, std::size_t width) {
  int low = INT_MAX;
  int high = INT_MIN;
  for (const std::vector<int>& shard : scores) {
    for (const int score : shard) low = std::min(low, score), high = std::max(high, score);
  }
  std::vector<std::uint32_t> counts(high - low + 1);
  for (const std::vector<int>& shard : scores) {
    for (const int score : shard) ++counts[score - low];
  }
  for (std::size_t kept = 0; (kept += counts[high - low]) <= width;) --high;
  return high;
}

}  // namespace

BeamSearch::BeamSearch(const Layout& start, Budget& budget, std::size_t bytes)
    : deal_(start), budget_(budget), bytes_(bytes) {
  const int threads = std::clamp(budget.limits().threads, 1, most_threads);
  workers_.reserve(threads);
  while (std::ssize(workers_) < threads) workers_.emplace_back(deal_);
}

// Calls `work(shard, worker)`, on several threads if that is worth their start.
void BeamSearch::for_each_shard(const Layer& layer, const auto& work) {
  constexpr std::size_t positions_a_thread = 2048;
  const std::size_t threads = std::min(workers_.size(), layer.size() / positions_a_thread + 1);
  std::size_t next = 0;
  WorkerPool(static_cast<int>(threads))
      .run([&] { return next < layer.shards() ? std::optional(next++) : std::nullopt; },
           [&](std::size_t shard, int worker) {
             work(shard, worker);
             return true;
           },
           [](bool) {});
}

// Only worker 0, which is the caller's thread, may use the budget.
void BeamSearch::for_each_batch(std::span<const Packed> positions, int worker, const auto& work) {
  constexpr std::size_t batches_a_look = 256;
  Batch& batch = workers_[worker].batch;
  std::size_t batches = 0;
  batch.load_each(positions, [&] {
    if (worker == 0 && batches++ % batches_a_look == 0) budget_.check_time();
    work(batch);
  });
}

std::unique_ptr<Layer> BeamSearch::first_layer() {
  auto layer = std::make_unique<Layer>(2 * deal_.openings.size() + least_slots);
  Layer::Writer& writer = workers_.front().writer;
  for (const PackedDeal::Match& opening : deal_.openings)
    writer.add(*layer, std::array{deal_.full ^ opening.change});
  writer.flush(*layer);
  layer->seal(0);
  return layer;
}

// Null if the next layer needs more slots.
std::unique_ptr<Layer> BeamSearch::expand(const Layer& layer, std::size_t slots) {
  auto next = std::make_unique<Layer>(slots);
  for_each_shard(layer, [&](std::size_t shard, int worker) {
    if (next->overflowed()) return;
    for_each_batch(layer.positions(shard), worker,
                   [&](Batch& batch) { workers_[worker].writer.add(*next, batch.children()); });
  });
  for (Worker& worker : workers_) worker.writer.flush(*next);
  if (next->overflowed()) return nullptr;
  for_each_shard(*next, [&](std::size_t shard, int) { next->seal(shard); });
  return next;
}

// Null if it does not fit. The two layers may take `bytes` together.
std::unique_ptr<Layer> BeamSearch::next_layer(const Layer& layer, std::size_t expected,
                                              std::size_t bytes) {
  const std::size_t both = bytes / sizeof(Packed);
  const std::size_t most = std::min(both / 2, both - std::min(both, layer.slots()));
  if (most < least_slots) return nullptr;
  // A set that is far from full is much faster.
  for (std::size_t slots = 5 * std::min(expected, most) / 2 + least_slots;; slots *= 2) {
    if (auto next = expand(layer, std::min(slots, most)); next || slots >= most) return next;
  }
}

void BeamSearch::cut(Layer& layer, std::size_t width, const Evaluation& evaluation) {
  std::vector<std::vector<int>> scores(layer.shards());
  for_each_shard(layer, [&](std::size_t shard, int worker) {
    std::vector<int>& own = scores[shard];
    own.reserve(layer.positions(shard).size());
    for_each_batch(layer.positions(shard), worker, [&](const Batch& batch) {
      const Evaluation::Scores found = evaluation.of(batch);
      own.insert(own.end(), found.begin(), found.begin() + std::ssize(batch.positions()));
    });
  });
  const int dropped = highest_to_drop(scores, width);
  for (std::size_t shard = 0; shard < layer.shards(); ++shard) {
    const std::span<Packed> positions = layer.positions(shard);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      positions[kept] = positions[i];
      kept += scores[shard][i] > dropped ? 1 : 0;
    }
    layer.truncate(shard, kept);
  }
}

std::optional<bool> BeamSearch::run(std::size_t width) {
  return run(width, weights_for(deal_, width), {});
}

std::optional<bool> BeamSearch::run(std::size_t width, const Weights& weights,
                                    const Watcher& watch) {
  Evaluation evaluation(deal_, weights, runs_++);
  Trail trail(deal_, budget_);
  const int all_moves = static_cast<int>(deal_.tiles.size()) / 2;
  bool complete = true;
  std::unique_ptr<Layer> layer = all_moves > 1 ? first_layer() : nullptr;
  std::size_t growth_percent = 800;
  for (int moves = 1; moves < all_moves;) {
    if (layer->size() == 0) return complete ? std::optional(false) : std::nullopt;
    budget_.spend(layer->size());
    depth_ = moves;
    const bool too_wide = layer->size() > width;
    if (too_wide) evaluation.observe(*layer, workers_.front().batch);
    if (watch) watch(*layer, evaluation);
    if (too_wide) {
      complete = false;
      cut(*layer, width, evaluation);
      // A cut leaves fewer positions that share their children.
      growth_percent = std::max<std::size_t>(growth_percent, 400);
    }
    const std::size_t size = layer->size();
    std::unique_ptr<Layer> next;
    if (moves + 1 < all_moves) {
      const std::size_t free = bytes_ - std::min(bytes_, trail.bytes() + trail.bytes_for(*layer));
      next = next_layer(*layer, (size / 100 + 1) * growth_percent, free);
      if (!next) {
        budget_.note_full_table();
        if (size == 0) return {};
        width = size / narrowing;
        continue;
      }
      growth_percent = next->size() / (size / 100 + 1) + 1;
    }
    trail.add(*layer);
    layer = std::move(next);
    ++moves;
  }
  auto line = trail.trace(workers_.front().batch);
  if (!line) return {};
  line_ = std::move(*line);
  return true;
}

}  // namespace myosu::shisen
