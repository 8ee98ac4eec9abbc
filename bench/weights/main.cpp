// Fits the weights of the shisen beam search, and prints them for evaluation.cpp.
//
// Narrow beams play uniform 8x18 deals. After a win, each layer that was cut is a lesson: the
// positions that led to the win should have had the highest scores. The fit maximises their
// softmax share. Each round starts from the weights of the round before it.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <thread>
#include <unordered_set>

#include "core/worker_pool.hpp"
#include "games/shisen/beam.hpp"
#include "games/shisen/lanes.hpp"
#include "shisen_deals.hpp"

namespace {

using namespace myosu;
using namespace myosu::shisen;

constexpr int first_deal = 1000;  // `shisen_undecided` measures the deals before it
constexpr std::size_t most_examples = 96;

using Vector = std::array<float, feature_count>;
struct Lesson {
  Vector winning;  // the mean of the positions that led to the win
  std::vector<Vector> any;
};
struct SeenLayer {
  std::vector<Packed> positions;
  Evaluation evaluation;
};
struct Hash {
  std::size_t operator()(Packed position) const { return position.hash(); }
};

std::vector<Packed> parents(const PackedDeal& deal, std::span<const Packed> positions,
                            const std::vector<Packed>& children, Batch& batch) {
  const std::unordered_set<Packed, Hash> wanted(children.begin(), children.end());
  std::unordered_set<Packed, Hash> found;
  batch.load_each(positions, [&] {
    for (std::size_t match = 0; match < deal.matches.size(); ++match) {
      if (none(batch.linked(match))) continue;
      for (std::size_t i = 0; i < batch.positions().size(); ++i) {
        const Packed position = batch.positions()[i];
        if (batch.linked(match)[i] != 0 && wanted.contains(position ^ deal.matches[match].change))
          found.insert(position);
      }
    }
  });
  return {found.begin(), found.end()};
}

std::vector<Vector> examples(std::vector<Packed> positions, const Evaluation& evaluation,
                             Batch& batch) {
  Random(1).shuffle(positions);
  positions.resize(std::min(positions.size(), most_examples));
  std::vector<Vector> found;
  for (const Packed& position : positions) {
    batch.load({&position, 1});
    const Features features = evaluation.features(batch);
    std::ranges::transform(features, found.emplace_back().begin(),
                           [](auto& row) { return row[0]; });
  }
  return found;
}

// The mean of the examples, with more weight on high scores as the softmax gives it.
Vector mean(const std::vector<Vector>& examples, const Vector& weights) {
  std::vector<float> scores;
  scores.reserve(examples.size());
  for (const Vector& example : examples)
    scores.push_back(std::transform_reduce(example.begin(), example.end(), weights.begin(), 0.F));
  const float highest = std::ranges::max(scores);
  for (float& score : scores) score = std::exp(score - highest);
  const float total = std::reduce(scores.begin(), scores.end());
  Vector sum{};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    for (int f = 0; f < feature_count; ++f) sum[f] += scores[i] / total * examples[i][f];
  }
  return sum;
}

// Nothing if no beam wins. A deal that the narrowest beam wins teaches little, and gives no lesson.
std::optional<std::vector<Lesson>> play(const Board& board, const Weights& weights) {
  Budget budget({});
  const Layout start(board, budget);
  BeamSearch search(start, budget, std::size_t{1} << 28);
  std::optional<bool> won = search.run(128, weights, {});
  if (won == true) return std::vector<Lesson>{};
  std::vector<SeenLayer> layers;
  const auto keep = [&](const Layer& layer, const Evaluation& evaluation) {
    layers.push_back({{}, evaluation});
    for (std::size_t shard = 0; shard < layer.shards(); ++shard)
      std::ranges::copy(layer.positions(shard), std::back_inserter(layers.back().positions));
  };
  for (std::size_t width = 512; !won && width <= 2048; width *= 4) {
    layers.clear();
    won = search.run(width, weights, keep);
  }
  if (won != true) return {};

  const PackedDeal deal(start);
  Batch batch(deal);
  std::vector<Lesson> lessons;
  std::vector<Packed> winning{{}};
  for (; !layers.empty(); layers.pop_back()) {
    const auto& [positions, evaluation] = layers.back();
    winning = parents(deal, positions, winning, batch);
    if (positions.size() > 512 && winning.size() * 10 < positions.size())
      lessons.push_back(
          {mean(examples(winning, evaluation, batch), {}), examples(positions, evaluation, batch)});
  }
  return lessons;
}

// Gradient ascent with momentum. A feature that varies more takes smaller steps.
Weights fit(const std::vector<Lesson>& lessons, const Weights& start) {
  Vector weights{};
  Vector variance{};
  for (int f = 0; f < feature_count; ++f)
    weights[f] = static_cast<float>(start[f]) / Evaluation::unit;
  for (const Lesson& lesson : lessons) {
    for (int f = 0; f < feature_count; ++f)
      variance[f] += std::pow(lesson.any[0][f] - lesson.any[1][f], 2.F) / 2 + 0.01F;
  }
  Vector speed{};
  for (int step = 0; step < 150; ++step) {
    for (float& part : speed) part *= 0.9F;
    for (const Lesson& lesson : lessons) {
      const Vector any = mean(lesson.any, weights);
      for (int f = 0; f < feature_count; ++f)
        speed[f] += 0.3F * (lesson.winning[f] - any[f]) / variance[f];
    }
    for (int f = 0; f < feature_count; ++f) weights[f] += speed[f];
  }
  Weights rounded{};
  for (int f = 0; f < feature_count; ++f)
    rounded[f] = static_cast<std::int16_t>(std::lround(weights[f] * Evaluation::unit));
  return rounded;
}

void print(const Weights& weights) {
  for (const int weight : weights) std::printf("%d, ", weight);
  std::puts("");
  std::fflush(stdout);
}

void train(const std::vector<Board>& deals, int rounds) {
  Budget budget({});
  Weights weights = fitted_weights(PackedDeal(Layout(deals.front(), budget)));
  for (int round = 0; round < rounds; ++round) {
    std::vector<Lesson> lessons;
    std::size_t next = first_deal;
    int wins = 0;
    WorkerPool(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1))
        .run([&] { return next < deals.size() ? std::optional(next++) : std::nullopt; },
             [&](std::size_t deal, int) { return play(deals[deal], weights); },
             [&](const std::optional<std::vector<Lesson>>& found) {
               if (!found) return;
               ++wins;
               lessons.insert(lessons.end(), found->begin(), found->end());
             });
    std::printf("The old weights won %d deals, with %zu lessons. The new weights:\n", wins,
                lessons.size());
    weights = fit(lessons, weights);
    print(weights);
  }
}

}  // namespace

int main(int count, char** words) {
  if (count == 4) {
    const std::string_view name = words[1];
    const int deals = std::atoi(words[2]);
    const int rounds = std::atoi(words[3]);
    if ((name == "left" || name == "in-rows") && deals > 0 && rounds > 0) {
      const auto shift = std::ranges::find(shift_names, name) - shift_names.begin();
      train(uniform_deals(first_deal + deals, {8, 18}, 42, shift), rounds);
      return 0;
    }
  }
  std::fputs("usage: shisen_weights left|in-rows DEALS ROUNDS\n", stderr);
  return 2;
}
