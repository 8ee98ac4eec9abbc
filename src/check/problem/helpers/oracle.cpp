#include "check/problem/helpers/oracle.hpp"

#include "check/input/values.hpp"
#include "check/spec/model/input.hpp"
#include "messages/check.hpp"

namespace myosu::problems {

using namespace check;

std::string Oracle::normalized(const std::string& text) const {
  return signature ? show_arguments(signature->arguments_in(text)) : plain_lines(text);
}

bool Oracle::is_yes(const Outcome& validated) const {
  if (validated.clean()) exits_zero_ = true;
  return validated.clean() || (!exits_zero_ && exits_with(validated, kattis_accepts));
}

std::optional<Sentence> Oracle::formats_objection(const std::string& input) const {
  return format ? format::objection_to(*format, input) : std::nullopt;
}

// An exit code, an exception and a failed assertion are all ways of saying no.
std::optional<std::string> Oracle::objection_to(const std::string& input,
                                                const Worker& worker) const {
  if (!validator) return {};
  const Outcome outcome = validator->run({.input = input}, worker);
  if (is_yes(outcome)) return {};
  const bool raised =
      outcome.symptom == Symptom::assertion || outcome.symptom == Symptom::exception;
  if (!raised && (outcome.usage.ending != Ending::exited || outcome.symptom != Symptom::none))
    validator->blame_for(outcome, input);
  return outcome.err + outcome.out;
}

bool Oracle::validates(const std::string& input, const Worker& worker) const {
  return !validator || is_yes(validator->run({.input = input}, worker));
}

Outcome Oracle::ask(const Helper& reference, const std::string& input, const Worker& worker,
                    double seconds) const {
  const Case test{input};
  Outcome outcome =
      reference.run(request_for({&test, 1}, signature.has_value(), {}), worker, seconds);
  if (!signature || !outcome.clean()) return outcome;
  if (outcome.results.empty()) {
    outcome.symptom = Symptom::exception;
  } else {
    outcome.out = std::move(outcome.results[0]);
  }
  return outcome;
}

Outcome Oracle::ask(const std::string& input, const Worker& worker, double seconds) {
  Outcome outcome = ask(*references[0], input, worker, seconds);
  const std::lock_guard lock(mutex_);
  if (outcome.clean()) slowest_ = std::max(slowest_, outcome.usage.seconds);
  return outcome;
}

Case Oracle::answered(const std::string& input, const Worker& worker) {
  if (references.empty()) return {.input = input, .answered = false};
  Outcome outcome = ask(input, worker, forever);
  if (!outcome.clean()) references[0]->blame_for(outcome, input);
  return {input, std::move(outcome.out)};
}

// Where a case is known to be legal, a reference that runs out of time only abstains.
bool Oracle::undisputed(const Case& test, const Worker& worker) {
  for (std::size_t i = 1; i < references.size() && test.answered && !test.is_sample(); ++i) {
    const Outcome outcome = ask(*references[i], test.input, worker, patience());
    if (outcome.usage.ending == Ending::time && !test.guessed()) continue;
    if (!outcome.clean() || !agrees(test, outcome.out, worker)) return false;
  }
  return true;
}

double Oracle::patience() {
  const std::lock_guard lock(mutex_);
  return 4 * slowest_ + 1;
}

}  // namespace myosu::problems
