// Cases that come from a user's own files and programs.
#pragma once

#include <mutex>

#include "engine/problem.hpp"
#include "problems/helper.hpp"

namespace myosu::problems {

/// Each text is read only when its turn comes.
struct SuppliedCase {
  std::string name;
  std::function<std::string()> input;
  std::shared_ptr<const Helper> printer;  ///< in place of `input`
  std::function<std::string()> answer;    ///< if it is empty, the reference answers
};

struct Helpers {
  std::shared_ptr<const Helper> reference;
  std::shared_ptr<const Helper> validator;
  std::vector<std::shared_ptr<const Helper>> generators;
  std::vector<SuppliedCase> supplied;  ///< the printed ones last
  std::optional<std::size_t> arity;
  /// How many seeds in a row a generator may try until the validator accepts its case.
  int generator_tries = 1;
  /// If it is set, the reference must pass it on the supplied answers before it is believed.
  check::Checker reference_test;
};

/// The generator's output for `seed`, or for no argument. Blames it if it fails.
std::string printed_by(const Helper& generator, std::optional<std::uint64_t> seed,
                       const check::Worker& worker);

class HelperCases final : public check::CaseSource {
 public:
  explicit HelperCases(Helpers helpers) : helpers_(std::move(helpers)) {}

  std::vector<check::Stage> stages(std::uint64_t seed) override;
  check::Case parse_case(const std::string& text, const check::Worker& worker) override;
  std::optional<check::Case> try_make_case(const std::string& input,
                                           const check::Worker& worker) override;
  check::Words examples(check::Scheduler& scheduler, const check::Deadline& stop) override;

 private:
  [[nodiscard]] std::string normalized(const std::string& text) const;
  [[nodiscard]] std::string normalized_or_blame(const std::string& text, Phrase role,
                                                const std::string& origin) const;
  [[nodiscard]] std::string generated_input(std::size_t index, const check::Worker& worker) const;
  [[nodiscard]] std::optional<std::string> objection_to(const std::string& input,
                                                        const check::Worker& worker) const;
  void require_legal(const std::string& input, Phrase role, const std::string& origin,
                     const check::Worker& worker) const;
  [[nodiscard]] check::Outcome ask_reference(const std::string& input, const check::Worker& worker,
                                             double seconds) const;
  check::Case answered(const std::string& input, const check::Worker& worker);
  check::Case generated_case(std::size_t index, const check::Worker& worker);
  check::Case supplied_case(std::size_t index, const check::Worker& worker);

  Helpers helpers_;
  std::uint64_t seed_ = 1;
  std::mutex mutex_;
  double slowest_reference_ = 0;
};

}  // namespace myosu::problems
