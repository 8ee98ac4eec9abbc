#include "check/problem/helpers/helper_cases.hpp"

#include <map>

#include "check/spec/infer/inferred_model.hpp"
#include "check/spec/model/input.hpp"
#include "messages/check.hpp"
#include "messages/judges.hpp"

namespace myosu::problems {

using namespace check;

constexpr std::size_t most_generated = 100'000;

std::vector<Case> small_samples(const std::vector<SuppliedCase>& supplied) {
  constexpr std::size_t most = 10;
  constexpr std::size_t most_bytes = 20'000;
  std::vector<Case> samples;
  for (const SuppliedCase& one : std::span(supplied).first(std::min(supplied.size(), most))) {
    if (one.printer) break;
    std::string input = one.input();
    if (input.size() > most_bytes && !samples.empty()) break;
    samples.push_back({std::move(input), one.answer ? one.answer() : "", Provenance::sample});
  }
  return samples;
}

std::string printed_by(const Helper& generator, std::optional<std::uint64_t> seed,
                       const Worker& worker) {
  Outcome outcome =
      generator.run({.arguments = seed ? Strings{std::to_string(*seed)} : Strings{}}, worker);
  if (!outcome.clean()) generator.blame_for(outcome, "");
  return std::move(outcome.out);
}

std::vector<Stage> HelperCases::stages(std::uint64_t seed) {
  // Some small cases come before the large printed ones, which take long and shrink slowly.
  constexpr std::size_t early = 200;
  constexpr double early_share = 0.3;
  constexpr double generators_share = 0.5;
  seed_ = seed;
  const auto supplied = [this](std::size_t from, std::size_t to) {
    return Stage{Origin::supplied, to - from, Stage::whole,
                 [this, from](std::size_t i, const Worker& worker) {
                   return Drawn{noted(supplied_case(from + i, worker))};
                 }};
  };
  const auto generated = [this](std::size_t from, std::size_t to, double until) {
    return Stage{Origin::generated, helpers_.generators.empty() ? 0 : to - from, until,
                 [this, from](std::size_t i, const Worker& worker) {
                   return Drawn{noted(generated_case(from + i, worker))};
                 }};
  };
  const std::size_t files = std::ranges::count(helpers_.supplied, nullptr, &SuppliedCase::printer);
  std::vector<Stage> stages{supplied(0, files), generated(0, early, early_share),
                            supplied(files, helpers_.supplied.size())};
  const bool generates = !helpers_.generators.empty();
  if (helpers_.instrumentation && makes_cases() &&
      (!generates || oracle_.format || oracle_.validator)) {
    // Growth is for a problem whose own cases are all small.
    constexpr std::size_t small_bytes = 20'000;
    const auto wanted = [this, generates] {
      return !generates || oracle_.format || most_bytes_ < small_bytes;
    };
    if (generates) stages.push_back(generated(early, most_generated / 2, generators_share));
    for (Stage& stage : plan().stages(generates ? generators_share : 0, 1, wanted))
      stages.push_back(std::move(stage));
  }
  stages.push_back(generated(plan_ ? most_generated / 2 : early, most_generated, 1));
  return stages;
}

// With no reference to turn illegal guesses away, something else must say what is legal.
bool HelperCases::makes_cases() const {
  return !oracle_.references.empty() || oracle_.format || oracle_.validator ||
         !oracle_.readings.empty() || !helpers_.generators.empty();
}

GenerationPlan& HelperCases::plan() {
  const auto samples = [this](Scheduler& scheduler, const Deadline& late) {
    return format::spread_of(examples(scheduler, late));
  };
  return plan_.emplace(oracle_, helpers_.instrumentation.value(), samples, seed_);
}

Case HelperCases::noted(Case test) {
  const std::lock_guard lock(mutex_);
  most_bytes_ = std::max(most_bytes_, test.input.size());
  return test;
}

std::string HelperCases::normalized_or_blame(const std::string& text, Phrase role,
                                             const std::string& origin) const {
  try {
    return oracle_.normalized(text);
  } catch (const Error& error) {
    blame(role, origin, say(check::text::not_arguments, to_sentence(error)), text);
  }
}

void HelperCases::require_legal(const std::string& input, Phrase role, const std::string& origin,
                                const Worker& worker) const {
  if (const auto objection = oracle_.formats_objection(input))
    throw HelperError(say(check::text::breaks_format, printable(origin), *objection));
  if (const auto objection = oracle_.objection_to(input, worker)) {
    blame(role, origin, say(check::text::illegal_case, printable(oracle_.validator->name)),
          *objection, input);
  }
}

Case HelperCases::parse_case(const std::string& text, const Worker& worker) {
  const std::string input = oracle_.normalized(text);
  if (const auto objection = oracle_.formats_objection(input))
    fail(say(check::text::unfit_input, *objection));
  if (const auto objection = oracle_.objection_to(input, worker))
    fail(say(check::text::rejected_input, excerpt(*objection, 8)));
  const bool answerless = oracle_.references.empty();
  const Provenance provenance = provenance_of_edits();
  for (std::size_t i = 0;
       i < helpers_.supplied.size() && (provenance == Provenance::guessed || answerless); ++i) {
    const SuppliedCase& supplied = helpers_.supplied[i];
    if (!supplied.printer && tokens_of(oracle_.normalized(supplied.input())) == tokens_of(input))
      return supplied_case(i, worker);
  }
  if (answerless && !makes_cases()) fail(check::text::no_answer_for);
  if (answerless) return {input, "", provenance, false};
  Outcome outcome = oracle_.ask(input, worker, forever);
  // A counterexample at the limits must replay, also where the reference is a brute force.
  if (!outcome.clean() && (oracle_.format || ((oracle_.validator || reading() != nullptr) &&
                                              outcome.usage.ending == Ending::time)))
    return {input, "", provenance, false};
  if (!outcome.clean()) oracle_.references[0]->blame_for(outcome, input);
  Case test{input, std::move(outcome.out), provenance};
  if (!oracle_.undisputed(test, worker)) fail(check::text::references_disagree);
  return test;
}

bool HelperCases::is_legal(const std::string& input, const Worker& worker) {
  try {
    if (oracle_.signature && oracle_.signature->form != Signature::Form::solution)
      static_cast<void>(oracle_.signature->arguments_in(input));
  } catch (const Error&) {
    return false;
  }
  if (reading() != nullptr && !oracle_.validator) return !objection_to(reading()->format, input);
  return !oracle_.formats_objection(input) && oracle_.validates(input, worker);
}

// An input that breaks the reference is taken for illegal. It can hang the reference too, which
// must not use up the time to shrink.
std::optional<Case> HelperCases::try_make_case(const std::string& input, const Worker& worker) {
  if (oracle_.references.empty() || !is_legal(input, worker)) return {};
  Outcome outcome = oracle_.ask(input, worker, oracle_.patience());
  if (!outcome.clean()) return {};
  return Case{input, std::move(outcome.out), provenance_of_edits()};
}

bool HelperCases::trusts(const Case& test, const Worker& worker) {
  return oracle_.undisputed(test, worker) && (!plan_ || plan_->trusts(test, worker));
}

Provenance HelperCases::provenance_of_edits() const {
  if (oracle_.input_kind().validated) return Provenance::legal;
  return helpers_.generators.empty() ? Provenance::guessed : Provenance::unvalidated;
}

std::shared_ptr<const InputModel> HelperCases::model_for(const std::string& input,
                                                         Scheduler& scheduler,
                                                         const Deadline& stop) {
  if (oracle_.format)
    return std::make_shared<format::FormatModel>(oracle_.input_kind(),
                                                 format::FormatModel::Parts{*oracle_.format});
  if (!examples_) examples_ = examples(scheduler, stop);
  examples_->push_back(input);
  return format::inferred_model(*examples_, oracle_.called(), oracle_.input_kind().validated);
}

std::string HelperCases::generated_input(std::size_t index, const Worker& worker) const {
  // Two values of --seed share no seed within a search, and every seed fits an int.
  const std::uint64_t seed = ((seed_ - 1) * 100'003 + index + 1) % 2'000'000'011;
  const Helper& generator = *helpers_.generators[index % helpers_.generators.size()];
  const std::string printed = printed_by(generator, seed, worker);
  if (is_blank(printed) && !oracle_.validator)
    blame(generator.role, generator.name, check::text::prints_nothing, "");
  return normalized_or_blame(printed, generator.role, generator.name);
}

Case HelperCases::generated_case(std::size_t index, const Worker& worker) {
  const std::size_t count = helpers_.generators.size();
  for (int tries = 1;; ++tries, index += count * most_generated) {
    const std::string input = generated_input(index, worker);
    if (tries == helpers_.generator_tries) {
      require_legal(input, check::text::generator, helpers_.generators[index % count]->name,
                    worker);
    } else if (oracle_.formats_objection(input) || oracle_.objection_to(input, worker)) {
      continue;
    }
    Case test = oracle_.answered(input, worker);
    test.provenance = provenance_of_edits();
    return test;
  }
}

// If the reference's answer is where the page's starts, the rest was an explanation.
Case HelperCases::unsure_case(Case test, const Worker& worker) {
  test.provenance = Provenance::guessed;
  if (oracle_.references.empty()) return test;
  Outcome own = oracle_.ask(test.input, worker, forever);
  if (!own.clean()) return test;
  const std::size_t lines = lines_of(trimmed_lines(own.out)).size();
  std::size_t end = 0;
  for (std::size_t i = 0; i < lines && end < test.expected.size(); ++i)
    end = test.expected.find('\n', end) + 1;
  test.expected.resize(end);
  if (lines > 0 && oracle_.agrees(test, own.out, worker)) test.provenance = Provenance::sample;
  test.expected = std::move(own.out);
  return test;
}

Case HelperCases::supplied_case(std::size_t index, const Worker& worker) {
  constexpr std::size_t most_reference_tests = 10;  // the smallest, which a brute force can do
  constexpr std::size_t most_test_bytes = 1000;
  const SuppliedCase& supplied = helpers_.supplied[index];
  const std::string input = normalized_or_blame(
      supplied.printer ? printed_by(*supplied.printer, {}, worker) : supplied.input(),
      check::text::fixed_case, supplied.name);
  require_legal(input, check::text::fixed_case, supplied.name, worker);
  if (!supplied.answer) return oracle_.answered(input, worker);
  Case test{input, supplied.answer(), Provenance::sample};
  if (oracle_.signature && oracle_.signature->form != Signature::Form::solution)
    test.expected = plain_answer(test.expected);
  if (supplied.unsure) return unsure_case(std::move(test), worker);
  if (!helpers_.tests_references || index >= most_reference_tests ||
      input.size() >= most_test_bytes)
    return test;
  for (const auto& reference : oracle_.references)
    test_reference(*reference, test, supplied.name, worker);
  return test;
}

// Another answer than the sample's may be right too, so nobody is blamed for it.
void HelperCases::test_reference(const Helper& reference, const Case& sample,
                                 const std::string& name, const Worker& worker) const {
  const Outcome own = oracle_.ask(reference, sample.input, worker, 1);
  if (own.clean() ? oracle_.agrees(sample, own.out, worker) : own.usage.ending == Ending::time)
    return;
  if (reference.seems_interactive)
    throw HelperError(
        say(check::text::reference_talks, printable(reference.name), printable(name)));
  if (!own.clean()) reference.blame_for(own, sample.input);
  throw HelperError(say(
      check::text::sample_disputed, printable(reference.name), printable(name),
      say(check::text::on_input, excerpt(own.out, 16), trimmed_lines(excerpt(sample.input, 10)))));
}

Strings HelperCases::examples(Scheduler& scheduler, const Deadline& stop) {
  constexpr std::size_t most_drawn = 300;
  constexpr std::size_t most_kept_bytes = 1'000'000;
  constexpr std::size_t most_drawn_bytes = 20 * most_kept_bytes;
  std::map<std::size_t, std::string> drawn;
  std::size_t bytes = 0;
  const auto draw = [&](std::size_t i, const Worker& worker) {
    try {
      std::string input = generated_input(i, worker);
      const std::lock_guard lock(mutex_);
      bytes += input.size();
      drawn[i] = std::move(input);
      return bytes > most_drawn_bytes;
    } catch (const HelperError&) {
      return false;  // the other seeds will do
    }
  };
  scheduler.first_hit(0, helpers_.generators.empty() ? 0 : most_drawn, draw, stop);
  Strings kept;
  bytes = 0;
  const auto keep = [&](std::string input) {
    if (!kept.empty() && bytes + input.size() > most_kept_bytes) return false;
    bytes += input.size();
    kept.push_back(std::move(input));
    return true;
  };
  for (auto& [index, input] : drawn) keep(std::move(input));
  for (const SuppliedCase& supplied : helpers_.supplied) {
    try {
      if (supplied.printer || !keep(oracle_.normalized(supplied.input()))) break;
    } catch (const Error&) {
      continue;  // a case that cannot be read is no example
    }
  }
  return kept;
}

}  // namespace myosu::problems
