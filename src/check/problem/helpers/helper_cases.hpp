// Cases that come from a user's own files and programs.
#pragma once

#include <mutex>

#include "check/problem/generation/generation_plan.hpp"

namespace myosu::problems {

/// Each text is read only when its turn comes.
struct SuppliedCase {
  std::string name;
  std::function<std::string()> input;
  std::shared_ptr<const Helper> printer;  ///< in place of `input`
  std::function<std::string()> answer;    ///< if it is empty, the reference answers
  bool unsure = false;                    ///< it may not be the sample that the judge shows
};

struct Helpers {
  JudgeTools tools;
  std::vector<std::shared_ptr<const Helper>> generators;
  std::vector<SuppliedCase> supplied;  ///< the printed ones last
  /// Without it, no new cases are made but the generators'.
  std::optional<Instrumentation> instrumentation;
  /// How many seeds in a row a generator may try until the validator accepts its case.
  int generator_tries = 1;
  /// The references must give the supplied answers before they are believed.
  bool tests_references = false;
};

/// The first few that are short and are no program's output. An answer may be empty.
std::vector<check::Case> small_samples(const std::vector<SuppliedCase>& supplied);

/// The generator's output for `seed`, or for no argument. Blames it if it fails.
std::string printed_by(const Helper& generator, std::optional<std::uint64_t> seed,
                       const check::Worker& worker);

class HelperCases final : public check::CaseSource {
 public:
  explicit HelperCases(Helpers helpers) : helpers_(std::move(helpers)), oracle_(helpers_.tools) {}

  std::vector<check::Stage> stages(std::uint64_t seed) override;
  check::Case parse_case(const std::string& text, const check::Worker& worker) override;
  std::optional<check::Case> try_make_case(const std::string& input,
                                           const check::Worker& worker) override;
  bool is_legal(const std::string& input, const check::Worker& worker) override;
  bool trusts(const check::Case& test, const check::Worker& worker) override;
  [[nodiscard]] check::Reach reach() const override {
    return plan_ ? plan_->reach() : check::Reach();
  }
  [[nodiscard]] check::Provenance provenance_of_edits() const override;
  std::shared_ptr<const check::InputModel> model_for(const std::string& input,
                                                     check::Scheduler& scheduler,
                                                     const check::Deadline& stop) override;
  /// A new one, which learns from these cases.
  GenerationPlan& plan();
  /// That of the statement which the new cases keep to, or null.
  [[nodiscard]] const statement::Reading* reading() const {
    return oracle_.readings.empty() ? nullptr
                                    : &oracle_.readings[plan_ ? plan_->chosen_reading() : 0];
  }

 private:
  /// Legal inputs. No more are generated once `stop`.
  check::Strings examples(check::Scheduler& scheduler, const check::Deadline& stop);
  [[nodiscard]] std::string normalized_or_blame(const std::string& text, Phrase role,
                                                const std::string& origin) const;
  [[nodiscard]] std::string generated_input(std::size_t index, const check::Worker& worker) const;
  void require_legal(const std::string& input, Phrase role, const std::string& origin,
                     const check::Worker& worker) const;
  check::Case generated_case(std::size_t index, const check::Worker& worker);
  check::Case supplied_case(std::size_t index, const check::Worker& worker);
  void test_reference(const Helper& reference, const check::Case& sample, const std::string& name,
                      const check::Worker& worker) const;
  check::Case unsure_case(check::Case test, const check::Worker& worker);
  [[nodiscard]] bool makes_cases() const;
  check::Case noted(check::Case test);

  Helpers helpers_;
  Oracle oracle_;
  std::optional<GenerationPlan> plan_;
  std::optional<check::Strings> examples_;
  std::uint64_t seed_ = 1;
  std::mutex mutex_;
  std::size_t most_bytes_ = 0;  // of a supplied or generated case
};

}  // namespace myosu::problems
