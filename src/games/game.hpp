// What the list of games knows of a game. Virtual calls stop here.
#pragma once

#include <memory>

#include "core/budget.hpp"
#include "core/json_writer.hpp"
#include "render/scene.hpp"

namespace myosu {

/// The flags that choose among a game's rules.
struct RuleFlags {
  std::optional<std::string> rules;
  std::optional<int> bends;
  std::optional<bool> margin;
  std::optional<bool> gravity;
};

/// What `generate` is asked for.
struct Order {
  std::optional<Size> size;
  RuleFlags rules;
  std::optional<int> faces;
  std::optional<std::string> difficulty;
  std::optional<std::string> reshuffle;  ///< the text of a position
  Limits limits;
};

struct Hints {
  std::vector<Sentence> lines;
  bool complete = true;
  bool all_listed = true;
};

/// A validated input. The functions with a writer add members to an open JSON object.
class Position {
 public:
  virtual ~Position() = default;

  virtual void write(JsonWriter& out) const = 0;
  /// The input as the judge gives it.
  [[nodiscard]] virtual std::string judge_input() const = 0;
  [[nodiscard]] virtual std::string judge_output(const Limits& limits) const = 0;
  virtual void solve(Budget& budget, JsonWriter& out) const = 0;
  [[nodiscard]] virtual render::Story explain(const Limits& limits) const = 0;
  /// It lasts no longer than this position.
  [[nodiscard]] virtual render::Tour tour(const Limits& limits) const {
    return tour_of(explain(limits));
  }
};

/// A position in a game that has moves.
class Playable : public Position {
 public:
  virtual Hints hint(const Limits& limits, JsonWriter& out) const = 0;
  virtual void moves(JsonWriter& out) const = 0;
  virtual void play(const Json& move, JsonWriter& out) const = 0;
};

/// Takes output a piece at a time.
using Sink = std::function<void(std::string_view)>;

struct Game {
  std::string_view name;
  std::string_view site;    ///< its judge
  std::string_view number;  ///< there
  Phrase title;
  bool has_rule_flags = false;
  std::unique_ptr<Position> (*read)(Scanner&, const RuleFlags&) = nullptr;
  std::unique_ptr<Position> (*generate)(const Order&, std::uint64_t seed) = nullptr;
  /// Optional: turns the judge's input into the judge's output without holding either.
  void (*stream)(Scanner&, const Limits&, const Sink&) = nullptr;
};

/// A move that is one cell, given as `[r, c]` or as `{"to": [r, c]}`.
inline Cell target_of(const Json& move) {
  return (move.is<Json::Object>() ? move.at("to") : move).cell();
}

inline void write_targets(const std::vector<Cell>& targets, JsonWriter& out) {
  out.key("moves").list(targets, [&](Cell to) { out.object([&] { out.field("to", to); }); });
}

inline void write_outcome(const Position& next, bool over, std::optional<Player> winner,
                          JsonWriter& out) {
  out.key("position").object([&] { next.write(out); });
  out.field("over", over);
  out.field("winner", winner);
}

}  // namespace myosu
