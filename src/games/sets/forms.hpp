// Operations as text and as JSON.
#pragma once

#include <myosu/sets.hpp>

#include "core/json_writer.hpp"

namespace myosu::sets {

/// Reads the judge's text a batch at a time.
class OperationReader {
 public:
  explicit OperationReader(Scanner& in);

  [[nodiscard]] int n() const { return n_; }
  [[nodiscard]] std::int64_t count() const { return count_; }
  /// The next operations, or none at the end. A bad line throws only when it comes first, so
  /// that all operations before it are handed out.
  std::span<const Operation> next();

 private:
  std::size_t read_clean_lines(std::size_t most);

  Scanner& in_;
  int n_ = 0;
  std::int64_t count_ = 0;
  std::int64_t done_ = 0;
  std::vector<Operation> batch_;
};

Script read(Scanner& in);
void write(const Script& script, JsonWriter& out);
std::string judge_input(const Script& script);

}  // namespace myosu::sets
