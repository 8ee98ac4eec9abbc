// The user's source as the engine sees it: lines that run, and small edits that can be tried.
#pragma once

#include <memory>
#include <set>

#include "check/engine/runner.hpp"

namespace myosu::check {

/// A change within one line.
struct Edit {
  /// The likelier mistakes come first.
  enum class Kind : std::uint8_t {
    array_size,
    wider_type,
    comparison,
    reset,
    text,
    constant,
    off_by_one,
    condition,
    operation,
    statement,
    variable,
  };

  Kind kind{};
  int line = 0;
  int statement_line = 0;  ///< under which a trace counts it; 0 outside all statements
  std::size_t from = 0;    ///< in bytes of the source
  std::size_t to = 0;
  std::string replacement;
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

struct Fix {
  int line = 0;
  std::string before;
  std::string after;  ///< two lines, where a statement is added
};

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
  /// It leaves out the edits that do not compile.
  virtual std::unique_ptr<Variants> build(std::vector<Edit> batch, bool sanitized,
                                          const Worker& worker) = 0;
  /// As the judge would build it.
  virtual std::unique_ptr<Runner> build_edited(const Edit& edit, bool sanitized,
                                               const Worker& worker) = 0;
  [[nodiscard]] virtual Fix as_fix(const Edit& edit) const = 0;
};

/// The source is parsed only once there is a fault.
using EditorMaker = std::function<std::unique_ptr<SourceEditor>()>;

}  // namespace myosu::check
