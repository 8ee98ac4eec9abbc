#include "check/problem/helpers/checker.hpp"

#include "messages/check.hpp"

namespace myosu::problems {
namespace {

using namespace check;

bool says_no(const Outcome& outcome) {
  const Usage& usage = outcome.usage;
  return outcome.symptom == Symptom::assertion ||
         (outcome.symptom == Symptom::none && usage.ending == Ending::exited &&
          (usage.code == 1 || usage.code == 2));
}

// Both outputs are trimmed, as on testcase.ac. A checker written for another judge may want a final
// newline, which is not to be held against the program.
Outcome consult(const Helper& checker, const Case& test, const std::string& actual,
                const Worker& worker) {
  const auto run = [&](const char* ending) {
    const std::string output = trimmed_lines(actual) + ending;
    const std::string answer = trimmed_lines(test.expected) + ending;
    Request request{
        .files = {{"../input", test.input}, {"../output", output}, {"../answer", answer}}};
    for (const File& file : request.files) request.arguments.push_back(file.name);
    return checker.run(request, worker);
  };
  Outcome first = run("");
  if (first.clean()) return first;
  Outcome second = run("\n");
  return second.clean() || says_no(second) ? second : first;
}

// A refusal by the sandbox does not explain a "no" once the checker has survived it, as it may on
// the reference's answer.
Outcome consult_past_refusals(const Helper& checker, const Case& test, const std::string& actual,
                              const Worker& worker) {
  try {
    return consult(checker, test, actual, worker);
  } catch (const MachineError&) {
    consult(checker, test, test.expected, worker.cold());
    return consult(checker, test, actual, worker);
  }
}

}  // namespace

Checker checker_from(std::shared_ptr<const Helper> helper) {
  return [checker = std::move(helper)](const Case& test, const std::string& actual,
                                       const Worker& worker) {
    if (actual == test.expected) return true;
    const Outcome verdict = consult_past_refusals(*checker, test, actual, worker);
    if (verdict.clean()) return true;
    if (!says_no(verdict)) checker->blame_for(verdict, test.input);
    const Outcome control = consult(*checker, test, test.expected, worker);
    if (!control.clean())
      blame(checker->role, checker->name, check::text::rejects_reference, control.err, test.input);
    return false;
  };
}

}  // namespace myosu::problems
