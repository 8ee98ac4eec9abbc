// `solve --batch`: JSON Lines in, JSON Lines out.
#include <shared_mutex>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/worker_pool.hpp"
#include "messages/cli.hpp"

namespace myosu::cli {
namespace {

constexpr std::size_t most_line_mib = 256;

struct Line {
  std::string text;
  std::int64_t number = 0;
  bool too_long = false;
};

struct Outcome {
  std::string json;
  int code = answered;
};

// Splits bytes, not characters, so that a line that is not even text spoils only itself.
std::optional<Line> read_line(Scanner& in) {
  if (in.window(1).empty()) return {};
  Line line{.number = in.place().line};
  for (std::string_view bytes; !(bytes = in.window(1)).empty();) {
    const std::size_t size = std::min(bytes.find('\n'), bytes.size());
    line.too_long = line.too_long || line.text.size() + size > most_line_mib << 20;
    if (!line.too_long) line.text += bytes.substr(0, size);
    if (size < bytes.size()) {
      in.skip(size + 1, 1);
      break;
    }
    in.skip(size);
  }
  return line;
}

class Batch {
 public:
  Batch(const Game& game, const Options& options)
      : game_(game), options_(options), limits_(options.limits) {
    limits_.threads = 1;
  }

  Outcome solve(const Line& line) {
    try {
      if (line.too_long) fail({line.number, 1}, say(msg::line_too_long, most_line_mib));
      Scanner in(line.text, {line.number, 1});
      if (in.skip_blank_lines() == Scanner::end) return {};
      api::Reply reply = search(*game_.read(in, options_.rules));
      return {std::move(reply.json) + "\n", reply.gave_up ? gave_up : answered};
    } catch (const Error& error) {
      return refusal(to_sentence(error));
    } catch (const std::bad_alloc&) {
      return refusal(msg::out_of_memory);
    }
  }

 private:
  // A search gets its thread's share of the memory. One whose witness would change for lack of
  // more starts again alone, with all of it and all the threads.
  api::Reply search(const Position& position) {
    try {
      {
        const std::lock_guard queue(turnstile_);
      }
      const std::shared_lock share(memory_);
      Budget budget(limits_, options_.limits.threads);
      return api::solve(game_, position, budget);
    } catch (const NeedsAllMemory&) {
      const std::lock_guard queue(turnstile_);
      const std::lock_guard all(memory_);
      Limits alone = limits_;
      alone.threads = options_.limits.threads;
      Budget budget(alone);
      return api::solve(game_, position, budget);
    }
  }

  [[nodiscard]] Outcome refusal(const Sentence& cause) const {
    return {json_object([&](JsonWriter& out) { out.field("error", cause.in(options_.language)); }) +
                "\n",
            bad_input};
  }

  const Game& game_;
  const Options& options_;
  Limits limits_;
  std::mutex turnstile_;  // keeps new searches from starving one that waits for all the memory
  std::shared_mutex memory_;
};

}  // namespace

int solve_batch(const Game& game, const Options& options) {
  Scanner in(open_input(options.file));
  Batch batch(game, options);
  int code = answered;
  std::uint64_t done = 0;
  const bool show = StatusLine::visible();
  const Stopwatch clock;
  WorkerPool(options.limits.threads)
      .run([&] { return read_line(in); },
           [&](const Line& line, int /*worker*/) { return batch.solve(line); },
           [&](const Outcome& outcome) {
             print(outcome.json);
             if (code != bad_input && outcome.code != answered) code = outcome.code;
             ++done;
             if (show && clock.seconds() > 0.3)
               StatusLine::show(say(msg::boards_done, done).in(options.language));
           });
  return code;
}

}  // namespace myosu::cli
