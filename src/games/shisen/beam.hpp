// Searches a deal layer by layer, where a layer is all the positions after some number of moves.
//
// A layer that is too wide is cut down to its best positions. That is a beam search, and it can
// only prove a win. If no layer was cut and one is empty, the search was a sweep of the whole game,
// and the deal is lost. Threads share the work of each layer. A layer is the same set of positions
// however it was shared, so threads change no result.
#pragma once

#include <functional>
#include <memory>

#include "games/shisen/evaluation.hpp"
#include "games/shisen/trail.hpp"

namespace myosu::shisen {

class BeamSearch {
 public:
  static constexpr std::size_t no_width = SIZE_MAX;
  using Watcher = std::function<void(const Layer&, const Evaluation&)>;

  /// `start` must have a tile, and be one that PackedDeal fits. The tables take at most `bytes`.
  BeamSearch(const Layout& start, Budget& budget, std::size_t bytes);
  BeamSearch(const BeamSearch&) = delete;
  BeamSearch& operator=(const BeamSearch&) = delete;

  /// Whether there is a win, or nothing if a cut may have lost it. A layer keeps at most `width`
  /// positions, and fewer once the memory is full. Each call prefers other positions.
  std::optional<bool> run(std::size_t width);
  /// The same with other weights, for fitting them. `watch` sees each layer before it is cut.
  std::optional<bool> run(std::size_t width, const Weights& weights, const Watcher& watch);
  /// The win that `run` found last.
  [[nodiscard]] const std::vector<Pair>& line() const { return line_; }
  /// The most moves that the last `run` made.
  [[nodiscard]] int depth() const { return depth_; }

 private:
  struct Worker {
    explicit Worker(const PackedDeal& deal) : batch(deal) {}
    Batch batch;
    Layer::Writer writer;
  };

  void for_each_shard(const Layer& layer, const auto& work);
  void for_each_batch(std::span<const Packed> positions, int worker, const auto& work);
  [[nodiscard]] std::unique_ptr<Layer> first_layer();
  [[nodiscard]] std::unique_ptr<Layer> expand(const Layer& layer, std::size_t slots);
  [[nodiscard]] std::unique_ptr<Layer> next_layer(const Layer& layer, std::size_t expected,
                                                  std::size_t bytes);
  void cut(Layer& layer, std::size_t width, const Evaluation& evaluation);

  PackedDeal deal_;
  Budget& budget_;
  std::size_t bytes_;
  std::vector<Worker> workers_;
  std::uint64_t runs_ = 0;
  int depth_ = 0;
  std::vector<Pair> line_;
};

}  // namespace myosu::shisen
