#include "check/problem/helpers/helper.hpp"

#include "check/report/wording.hpp"
#include "messages/check.hpp"

namespace myosu::problems {

using namespace check;

void blame(Phrase role, const std::string& name, const Sentence& what, const std::string& said,
           const std::string& input) {
  Sentence message =
      say(check::text::part_fault, role, printable(name), what,
          input.empty() ? Sentence(excerpt(said, 16))
                        : say(check::text::on_input, excerpt(said, 16), excerpt(input, 10)));
  message.english.pop_back();
  message.korean.pop_back();
  throw HelperError(message);
}

Outcome Helper::run(Request request, const Worker& worker, double seconds) const {
  append(request.arguments, arguments);
  request.limits = limits;
  request.limits.seconds = std::min(limits.seconds, seconds);
  return run_or_throw(*runner, request, worker);
}

void Helper::blame_for(const Outcome& outcome, const std::string& input) const {
  blame(role, name, ending_of(outcome.usage), outcome.err.empty() ? outcome.out : outcome.err,
        input);
}

}  // namespace myosu::problems
