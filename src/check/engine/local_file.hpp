// Learners test with a line such as `sys.stdin = open("input.txt")`, and forget to take it out.
#pragma once

#include <mutex>

#include "check/engine/runner.hpp"

namespace myosu::check {

/// The files that a source names. It may never open them.
struct LocalFiles {
  Strings inputs;
  std::string output;
  bool at_judge = false;  ///< the judge uses them in place of the standard streams
};

/// Whether a name from a page or a tool stays inside the folder that a program runs in.
bool is_plain_file_name(std::string_view name);

/// Gives a program its case in those files too, once a run has shown that it needs them. One that
/// only looks whether they are there, or skips them under ONLINE_JUDGE, runs as at the judge.
class LocalFileRunner final : public Runner {
 public:
  LocalFileRunner(Runner& program, LocalFiles files)
      : program_(program), files_(std::move(files)) {}

  Outcome run(const Request& request, const Worker& worker) override;
  /// The same for another build of the program, which then follows what this one has shown.
  [[nodiscard]] Outcome run_other(Runner& other, const Request& request, const Worker& worker);

  struct Evidence {
    std::string file;
    std::string input;
    Outcome without_file;
  };
  /// Set if the program needs a file that the judge lacks, or does not write the one that the judge
  /// reads. Not for use while jobs run.
  [[nodiscard]] const std::optional<Evidence>& evidence() const { return evidence_; }

 private:
  [[nodiscard]] Outcome run_with_files(Runner& runner, Request request, const Worker& worker,
                                       bool* printed = nullptr) const;
  Outcome run_as_at_judge(const Request& request, const Worker& worker);
  [[nodiscard]] bool needs_files();

  Runner& program_;
  LocalFiles files_;
  std::mutex mutex_;
  int probes_ = 0;
  std::optional<Evidence> evidence_;
};

/// Another build of the program, which gets the local files whenever the plain one does.
class Follower final : public Runner {
 public:
  Follower(LocalFileRunner& leader, Runner* own) : leader_(leader), own_(own) {}
  Outcome run(const Request& request, const Worker& worker) override {
    return leader_.run_other(*own_, request, worker);
  }

 private:
  LocalFileRunner& leader_;
  Runner* own_;
};

}  // namespace myosu::check
