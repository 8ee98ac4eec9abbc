#include "cli/commands.hpp"
#include "cli/output_files.hpp"
#include "core/worker_pool.hpp"
#include "games/shisen/shapes.hpp"

namespace myosu::cli {

std::string case_name(std::string_view stem, std::uint64_t number, const Options& options) {
  std::string digits = std::to_string(number);
  digits.insert(0, std::max<std::size_t>(std::to_string(options.count).size(), 3) - digits.size(),
                '0');
  return std::string(stem) + "-" + std::to_string(options.seed) + "-" + digits;
}

int generate(const Game& game, const Options& options) {
  Order order{.rules = options.rules,
              .faces = options.faces,
              .difficulty = options.difficulty,
              .layout = options.layout,
              .names = options.names,
              .closest = options.closest,
              .dealer = options.dealer,
              .limits = options.limits};
  if (options.size) order.size = api::parse_size(*options.size);
  if (options.reshuffle) order.reshuffle = read_file(*options.reshuffle, 16);
  if (options.layout && !shisen::is_built_in_layout(*options.layout))
    order.layout = read_file(*options.layout, 1);
  std::optional<Positions> pack = api::pack(game, order, options.seed, options.count);
  // The answers for --out come from searches, which take the threads and the memory for themselves.
  const int threads = options.out || options.count == 1 ? 1 : options.limits.threads;
  if (threads > 1) order.limits.on_progress = nullptr;

  std::uint64_t started = 0;
  std::uint64_t saved = 0;
  OutputFiles files(options.language);
  const auto save = [&](const Position& position, const std::filesystem::path& folder) {
    const std::string name = case_name(game.name, ++saved, options);
    const std::string answer = position.judge_output(options.limits);
    make_folder(folder);
    files.save(folder / (name + ".in"), position.judge_input());
    files.save(folder / (name + ".out"), answer);
  };
  WorkerPool(threads).run(
      [&] { return started < options.count ? std::optional(started++) : std::nullopt; },
      [&](std::uint64_t index, int /*worker*/) {
        return pack ? std::move(pack->at(index)) : api::generate(game, order, options.seed, index);
      },
      [&](const std::unique_ptr<Position>& position) {
        if (options.out) {
          save(*position, *options.out);
        } else {
          print(json_object([&](JsonWriter& out) { position->write(out); }) + "\n");
        }
      });
  return answered;
}

}  // namespace myosu::cli
