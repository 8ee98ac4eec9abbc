// The temporary folder of one check, in which each worker has a folder to run programs in.
#pragma once

#include "check/engine/runner.hpp"
#include "check/exec/files.hpp"

namespace myosu::check {

class Scratch {
 public:
  /// Throws MachineError.
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { remove_tree(path_); }

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] Path folder(const Worker& worker) const;
  /// Leaves the worker's folder with the request's files and nothing else. Throws Error.
  void lay_files(const Request& request, const Worker& worker) const;
  [[nodiscard]] std::string result_file(const Request& request, const Worker& worker) const;
  /// Says so if less than this is free.
  [[nodiscard]] std::optional<Sentence> lacks(std::int64_t mib) const;

  /// A static program and its compiler's temporary files fit in it.
  static constexpr std::int64_t tool_mib = 64;

 private:
  Path path_;
};

}  // namespace myosu::check
