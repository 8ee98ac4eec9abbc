// The user's source as the engine sees it: lines that run, and small edits that can be tried.
#pragma once

#include <algorithm>
#include <memory>
#include <set>

#include "check/engine/locate/hot_spot.hpp"
#include "check/engine/runner.hpp"

namespace myosu::check {

/// Within one line.
struct Change {
  std::size_t from = 0;  ///< in bytes of the source
  std::size_t to = 0;
  std::string replacement;
  int line = 0;
  int statement_line = 0;       ///< under which a trace counts it; 0 outside all statements
  bool adds_statement = false;  ///< between two others, and replaces nothing
  bool needs_block = false;     ///< it joins its statement to the one before

  auto operator<=>(const Change&) const = default;
};

struct Edit {
  /// The likelier mistakes come first.
  enum class Kind : std::uint8_t {
    array_size,
    wider_type,
    comparison,
    reset,
    copy,
    text,
    constant,
    off_by_one,
    condition,
    operation,
    order,
    guard,
    statement,
    variable,
    repeated,  ///< the same edit in several places
    pair,      ///< two of the others
  };

  Kind kind{};
  std::vector<Change> changes;  ///< the first is the one that matters most

  [[nodiscard]] int line() const { return changes.at(0).line; }
  [[nodiscard]] std::vector<Change> in_order() const {
    std::vector<Change> sorted = changes;
    std::ranges::sort(sorted);
    return sorted;
  }
  [[nodiscard]] bool overlaps_itself() const {
    const std::vector<Change> sorted = in_order();
    return std::ranges::adjacent_find(sorted, [](const Change& a, const Change& b) {
             return a.to > b.from;
           }) != sorted.end();
  }
};

/// One build that holds several edited programs.
class Variants {
 public:
  virtual ~Variants() = default;
  /// Number 0 is the program as it is, and 1 has the first of `edits`. A run of more than `steps`
  /// statements ends as a time-out.
  virtual std::unique_ptr<Runner> variant(std::size_t number, std::int64_t steps) = 0;

  std::vector<Edit> edits;
  bool has_original = true;  ///< or else it has one edit, and counts no steps
};

struct FixedLine {
  int line = 0;
  std::string before;
  std::string after;  ///< several lines where a statement is added, and none where one is removed
};
using Fix = std::vector<FixedLine>;

/// Called from several threads at once. A build that fails gives null.
class SourceEditor {
 public:
  virtual ~SourceEditor() = default;

  [[nodiscard]] virtual std::string line_at(int line) const = 0;
  /// The user's line that a runtime's report of a crash names, or 0.
  [[nodiscard]] virtual int crash_line(std::string_view standard_error) const = 0;
  /// Its variant 0 tells which lines run.
  virtual std::unique_ptr<Variants> build_tracer(const Worker& worker) = 0;
  [[nodiscard]] virtual std::set<int> lines_run(std::string_view standard_error) const = 0;

  /// `expected` is an output that the program should have given.
  [[nodiscard]] virtual std::vector<Edit> edits(std::string_view expected) const = 0;
  /// Divides edits into those that can share a build, and keeps their order.
  [[nodiscard]] virtual std::vector<std::vector<Edit>> batches(
      const std::vector<Edit>& edits) const = 0;
  /// It leaves out the edits that do not compile, and may take several builds for the rest.
  virtual std::vector<std::unique_ptr<Variants>> build(std::vector<Edit> batch, bool sanitized,
                                                       const Worker& worker) = 0;
  enum class Checks : std::uint8_t { none, bounds, sanitizers };
  /// As the judge would build it, but for the checks. Those of `bounds` need no runtime library.
  virtual std::unique_ptr<Runner> build_edited(const Edit& edit, Checks checks,
                                               const Worker& worker) = 0;
  [[nodiscard]] virtual Fix as_fix(const Edit& edit) const = 0;

  /// It ends itself after about twice the time limit, or once it has most of the memory limit.
  virtual std::unique_ptr<Runner> build_profiler(Resource resource, const RunLimits& limits,
                                                 const Worker& worker) = 0;
  /// From what that run said. Nothing if no place stands out.
  [[nodiscard]] virtual std::optional<HotSpot> hot_spot(Resource resource,
                                                        const Outcome& outcome) const = 0;
};

/// The source is parsed only once there is a fault.
using EditorMaker = std::function<std::unique_ptr<SourceEditor>()>;

}  // namespace myosu::check
