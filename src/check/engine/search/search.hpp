// Runs a problem's stages within the budget, or replays one input.
#pragma once

#include "check/engine/search/confirmation.hpp"
#include "check/engine/search/tally.hpp"

namespace myosu::check {

class Search {
 public:
  Search(const Context& context, const Settings& settings, Result& result)
      : context_(context),
        settings_(settings),
        result_(result),
        tally_(context.problem),
        mistakes_(context, settings.seed),
        confirmation_(context, settings, mistakes_, tally_.pool(), result) {}

  void run();
  void replay(const std::string& text);

  [[nodiscard]] const Tally& tally() const { return tally_; }
  Confirmation& confirmation() { return confirmation_; }

 private:
  /// A case that needs a closer look: it failed, or deserves the warning.
  struct Candidate {
    Drawn drawn;
    Trial trial;
    Cause warning = Cause::unknown;
  };

  [[nodiscard]] std::vector<Case> parse_calls(const std::string& text) const;
  void run_calls(const std::vector<Case>& calls, Origin origin);
  void try_remembered(bool guessed);
  [[nodiscard]] std::size_t cases_allowed(const Stage& stage) const;
  [[nodiscard]] double time_spent() const;
  void prepare(Stage& stage);
  void run_stage(const Stage& stage);
  void note_empty_stages(const std::vector<Stage>& stages);
  std::optional<Candidate> try_case(const Stage& stage, std::size_t index, const Worker& worker);
  [[nodiscard]] std::optional<Drawn> redraw_cold(const Stage& stage, std::size_t index,
                                                 const Drawn& seen) const;
  void follow_up(const Candidate& candidate);
  void look_for_stale_state();
  void measure_extremes();
  void keep_for_overflow(const Stage& stage, std::size_t index, const Case& test);
  void look_for_overflow();
  void show_progress();

  const Context& context_;
  const Settings& settings_;
  Result& result_;
  Tally tally_;
  KnownMistakes mistakes_;
  Confirmation confirmation_;
  double started_ = 0;  // moved on by the time for warnings, which must not cost a stage its turn
  std::size_t cases_planned_ = 0;
  std::size_t cases_charged_ = 0;
  std::map<std::pair<double, std::size_t>, Case> unanswered_limits_;  // by stage and index
  std::mutex mutex_;
  std::map<Origin, Drawn::Dropped> dropped_;  // the worst reason
  double next_show_ = 0;
};

}  // namespace myosu::check
