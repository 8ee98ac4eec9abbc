#include "problems/helper_cases.hpp"

#include <map>

#include "input/values.hpp"
#include "messages/check.hpp"

namespace myosu::problems {

using namespace check;

constexpr std::size_t most_generated = 100'000;

std::string printed_by(const Helper& generator, std::optional<std::uint64_t> seed,
                       const Worker& worker) {
  Outcome outcome =
      generator.run({.arguments = seed ? Words{std::to_string(*seed)} : Words{}}, worker);
  if (!outcome.clean()) generator.blame_for(outcome, "");
  return std::move(outcome.out);
}

std::vector<Stage> HelperCases::stages(std::uint64_t seed) {
  // Some small cases come before the large printed ones, which take long and shrink slowly.
  constexpr std::size_t early = 200;
  constexpr double early_share = 0.3;
  seed_ = seed;
  const auto supplied = [this](std::size_t from, std::size_t to) {
    return Stage{Origin::supplied, to - from, Stage::whole,
                 [this, from](std::size_t i, const Worker& worker) {
                   return Drawn{supplied_case(from + i, worker)};
                 }};
  };
  const auto generated = [this](std::size_t from, std::size_t to, double until) {
    return Stage{Origin::generated, helpers_.generators.empty() ? 0 : to - from, until,
                 [this, from](std::size_t i, const Worker& worker) {
                   return Drawn{generated_case(from + i, worker)};
                 }};
  };
  const std::size_t files = std::ranges::count(helpers_.supplied, nullptr, &SuppliedCase::printer);
  return {supplied(0, files), generated(0, early, early_share),
          supplied(files, helpers_.supplied.size()), generated(early, most_generated, 1)};
}

std::string HelperCases::normalized(const std::string& text) const {
  if (!helpers_.arity) return plain_lines(text);
  const Value arguments = parse_arguments(text, helpers_.arity);
  if (arguments.items.size() != *helpers_.arity)
    fail(say(msg::argument_count, *helpers_.arity, "solution", arguments.items.size()));
  return show_arguments(arguments);
}

std::string HelperCases::normalized_or_blame(const std::string& text, Phrase role,
                                             const std::string& origin) const {
  try {
    return normalized(text);
  } catch (const Error& error) {
    blame(role, origin, say(check::text::not_arguments, to_sentence(error)), text);
  }
}

// An exit code, an exception and a failed assertion are all ways of saying no.
std::optional<std::string> HelperCases::objection_to(const std::string& input,
                                                     const Worker& worker) const {
  if (!helpers_.validator) return {};
  const Outcome outcome = helpers_.validator->run({.input = input}, worker);
  if (outcome.clean()) return {};
  const bool raised =
      outcome.symptom == Symptom::assertion || outcome.symptom == Symptom::exception;
  if (!raised && (outcome.usage.ending != Ending::exited || outcome.symptom != Symptom::none))
    helpers_.validator->blame_for(outcome, input);
  return outcome.err + outcome.out;
}

void HelperCases::require_legal(const std::string& input, Phrase role, const std::string& origin,
                                const Worker& worker) const {
  if (const auto objection = objection_to(input, worker)) {
    blame(role, origin, say(check::text::illegal_case, printable(helpers_.validator->name)),
          *objection, input);
  }
}

// The answer is in `out`, and there is one if the outcome is clean.
Outcome HelperCases::ask_reference(const std::string& input, const Worker& worker,
                                   double seconds) const {
  const Case test{input};
  Outcome outcome = helpers_.reference->run(request_for({&test, 1}, helpers_.arity.has_value(), {}),
                                            worker, seconds);
  if (!helpers_.arity || !outcome.clean()) return outcome;
  if (outcome.results.empty()) {
    outcome.symptom = Symptom::exception;
  } else {
    outcome.out = std::move(outcome.results[0]);
  }
  return outcome;
}

Case HelperCases::answered(const std::string& input, const Worker& worker) {
  Outcome outcome = ask_reference(input, worker, forever);
  if (!outcome.clean()) helpers_.reference->blame_for(outcome, input);
  const std::lock_guard lock(mutex_);
  slowest_reference_ = std::max(slowest_reference_, outcome.usage.seconds);
  return {input, std::move(outcome.out)};
}

Case HelperCases::parse_case(const std::string& text, const Worker& worker) {
  const std::string input = normalized(text);
  if (const auto objection = objection_to(input, worker))
    fail(say(check::text::rejected_input, excerpt(*objection, 8)));
  if (!helpers_.reference) fail(check::text::no_answer_for);
  return answered(input, worker);
}

// An input that breaks the validator or the reference is taken for illegal. It can hang the
// reference too, which must not use up the time to shrink.
std::optional<Case> HelperCases::try_make_case(const std::string& input, const Worker& worker) {
  if (!helpers_.reference) return {};
  if (helpers_.validator && !helpers_.validator->run({.input = input}, worker).clean()) return {};
  std::unique_lock lock(mutex_);
  const double seconds = 4 * slowest_reference_ + 1;
  lock.unlock();
  Outcome outcome = ask_reference(input, worker, seconds);
  if (!outcome.clean()) return {};
  return Case{input, std::move(outcome.out)};
}

std::string HelperCases::generated_input(std::size_t index, const Worker& worker) const {
  // Two values of --seed share no seed within a search, and every seed fits an int.
  const std::uint64_t seed = ((seed_ - 1) * 100'003 + index + 1) % 2'000'000'011;
  const Helper& generator = *helpers_.generators[index % helpers_.generators.size()];
  const std::string printed = printed_by(generator, seed, worker);
  if (is_blank(printed) && !helpers_.validator)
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
    } else if (objection_to(input, worker)) {
      continue;
    }
    return answered(input, worker);
  }
}

Case HelperCases::supplied_case(std::size_t index, const Worker& worker) {
  constexpr std::size_t most_reference_tests = 10;  // the smallest, which a brute force can do
  constexpr std::size_t most_test_bytes = 1000;
  const SuppliedCase& supplied = helpers_.supplied[index];
  const std::string input = normalized_or_blame(
      supplied.printer ? printed_by(*supplied.printer, {}, worker) : supplied.input(),
      check::text::fixed_case, supplied.name);
  require_legal(input, check::text::fixed_case, supplied.name, worker);
  if (!supplied.answer) return answered(input, worker);
  Case test{input, supplied.answer(), true};
  if (helpers_.reference_test && index < most_reference_tests && input.size() < most_test_bytes) {
    const Outcome own = ask_reference(input, worker, 1);
    if (own.clean() && !helpers_.reference_test(test, own.out, worker)) {
      blame(helpers_.reference->role, helpers_.reference->name,
            say(check::text::fails_supplied, printable(supplied.name)), own.out, input);
    }
  }
  return test;
}

Words HelperCases::examples(Scheduler& scheduler, const Deadline& stop) {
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
  Words kept;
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
      if (supplied.printer || !keep(normalized(supplied.input()))) break;
    } catch (const Error&) {
      continue;  // a case that cannot be read is no example
    }
  }
  return kept;
}

}  // namespace myosu::problems
