// Runs edited programs on the cases that the program passes and fails.
#pragma once

#include <atomic>

#include "check/engine/local_file.hpp"
#include "check/engine/locate/evidence.hpp"

namespace myosu::check {

/// Of an edit that changes what the program does on the first failing case that is tried.
struct Effect {
  Edit edit;
  std::size_t mended = 0;  ///< failing cases that now pass. 0 if that first one does not
  std::size_t failing = 0;
  std::size_t broken = 0;  ///< passing cases that now fail
  std::size_t passing = 0;
  const Example* fails_on = nullptr;  ///< a case that it leaves failing, or else one that it breaks
};

class EditTrials {
 public:
  EditTrials(const Context& context, SourceEditor& editor, LocalFileRunner& program,
             const Finding& fault, LocateProgress& progress)
      : context_(context), editor_(editor), program_(program), fault_(fault), progress_(progress) {}

  void build_tracer(const Deadline& late);
  void trace(Evidence& evidence, const Deadline& late);
  /// In the order of the edits. If none mends all, those that help most are tried with each other
  /// edit.
  std::vector<Effect> try_edits(const Evidence& evidence, const Deadline& late);
  /// Why some of the work was not done, if it was not.
  [[nodiscard]] std::optional<Sentence> shortfall() const;

 private:
  class Bench;

  [[nodiscard]] Trial run(Runner& runner, const Example& example, const Worker& worker) const;
  /// The original's trial, and as many steps as it needs. Nothing if that is too many. `fails`
  /// is what the program itself does on the example.
  [[nodiscard]] std::optional<std::pair<Trial, std::int64_t>> run_original(
      Variants& variants, const Example& example, bool fails, const Worker& worker) const;
  /// With `first`, it keeps only the edits that pass that case and then all others.
  std::vector<Effect> try_all(const std::vector<Edit>& edits, const Evidence& evidence,
                              const Example* first, const Deadline& late);
  void run_jobs(std::size_t count, const std::function<void(std::size_t, const Worker&)>& job,
                const Deadline& late);

  const Context& context_;
  SourceEditor& editor_;
  LocalFileRunner& program_;
  const Finding& fault_;
  LocateProgress& progress_;
  std::unique_ptr<Variants> tracer_;
  std::atomic<bool> any_built_ = false;
  std::atomic<bool> lost_batch_ = false;  // a build of many edits has failed whole
  std::atomic<bool> any_tried_ = false;
  bool any_edits_ = false;
  bool out_of_time_ = false;
};

}  // namespace myosu::check
