// What the list of games knows of a game. Virtual calls stop here.
#pragma once

#include <array>
#include <memory>

#include "core/budget.hpp"
#include "core/json_writer.hpp"
#include "render/scene.hpp"

namespace myosu {

using Groups = std::vector<std::vector<std::string>>;

inline std::vector<std::string> to_names(const Json& json) {
  std::vector<std::string> names;
  for (const Json& name : json.list()) names.push_back(name.text());
  return names;
}

inline Groups to_groups(const Json& json) {
  Groups groups;
  for (const Json& group : json.list()) groups.push_back(to_names(group));
  return groups;
}

/// The flags that choose among a game's rules.
struct RuleFlags {
  std::optional<std::string> rules;
  std::optional<int> bends;
  std::optional<bool> margin;
  std::optional<bool> gravity;
  std::optional<std::string> shift;
  std::optional<Groups> groups;
};

/// What `generate` is asked for.
struct Order {
  std::optional<Size> size;
  RuleFlags rules;
  std::optional<int> faces;
  std::optional<std::string> difficulty;
  std::optional<std::string> reshuffle;  ///< the text of a position
  std::optional<std::string> layout;     ///< a name, or the text of a layout
  std::optional<std::vector<std::string>> names;
  bool closest = false;
  std::optional<int> dealer;
  Limits limits;
  std::uint64_t own_seed = 0;  ///< the `--seed` with which this one comes first

  /// The first flag that only a dealer of levels takes, or an empty one.
  [[nodiscard]] std::string_view dealing_flag() const {
    const std::array<std::pair<bool, std::string_view>, 7> flags{
        {{faces.has_value(), "--faces"},
         {difficulty.has_value(), "--difficulty"},
         {reshuffle.has_value(), "--reshuffle"},
         {layout.has_value(), "--layout"},
         {names.has_value(), "--names"},
         {closest, "--closest"},
         {dealer.has_value(), "--dealer"}}};
    for (const auto& [given, flag] : flags) {
      if (given) return flag;
    }
    return {};
  }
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

using Positions = std::vector<std::unique_ptr<Position>>;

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
  /// Optional: fills an order whose positions are sorted together, and no other.
  std::optional<Positions> (*pack)(const Order&, std::uint64_t count) = nullptr;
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
