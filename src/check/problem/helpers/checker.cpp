#include "check/problem/helpers/checker.hpp"

#include <mutex>

#include "messages/check.hpp"

namespace myosu::problems {
namespace {

using namespace check;
using enum CheckerProtocol;

class UsersChecker {
 public:
  UsersChecker(std::shared_ptr<const Helper> helper, std::optional<CheckerProtocol> protocol)
      : helper_(std::move(helper)), protocol_(protocol) {}

  bool accepts(const Case& test, const std::string& actual, const Worker& worker) {
    if (actual == test.expected) return true;
    const CheckerProtocol protocol = protocol_for(test, worker);
    const Outcome verdict = consult_past_refusals(protocol, test, actual, worker);
    if (says_yes(protocol, verdict)) return true;
    if (!says_no(protocol, verdict)) helper_->blame_for(verdict, test.input);
    const Outcome control = consult(protocol, test, test.expected, worker);
    if (!says_yes(protocol, control))
      blame(helper_->role, helper_->name, check::text::rejects_reference, control.err, test.input);
    return false;
  }

 private:
  static bool says_yes(CheckerProtocol protocol, const Outcome& outcome) {
    return protocol == kattis ? exits_with(outcome, kattis_accepts) : outcome.clean();
  }

  static bool says_no(CheckerProtocol protocol, const Outcome& outcome) {
    if (protocol == kattis) return exits_with(outcome, kattis_rejects);
    return outcome.symptom == Symptom::assertion || exits_with(outcome, 1) ||
           exits_with(outcome, 2) ||
           (protocol == cph && !outcome.clean() && exits_by_itself(outcome));
  }

  // An illegal input may break it under all of them, so only a success settles the question.
  CheckerProtocol protocol_for(const Case& test, const Worker& worker) {
    const std::lock_guard lock(mutex_);
    for (const CheckerProtocol one : {testlib, kattis, cph}) {
      try {
        if (!protocol_ && says_yes(one, consult(one, test, test.expected, worker.cold())))
          protocol_ = one;
      } catch (const MachineError&) {
        continue;  // It may write to a path that it mistook. A true failure will come again.
      }
    }
    return protocol_.value_or(testlib);
  }

  // Both outputs are trimmed, as on testcase.ac. A checker written for another judge may want a
  // final newline, which is not to be held against the program.
  [[nodiscard]] Outcome consult(CheckerProtocol protocol, const Case& test,
                                const std::string& actual, const Worker& worker) const {
    const auto run = [&](const char* ending) {
      const std::string output = trimmed_lines(actual) + ending;
      const std::string answer = trimmed_lines(test.expected) + ending;
      Request request{
          .arguments = {"../input", "../output", "../answer"},
          .files = {{"../input", test.input}, {"../output", output}, {"../answer", answer}}};
      if (protocol == cph) request.arguments.pop_back();
      if (protocol == kattis) {
        request.arguments = {"../input", "../answer", "./"};
        request.input = output;
      }
      return helper_->run(request, worker);
    };
    Outcome first = run("");
    if (says_yes(protocol, first)) return first;
    Outcome second = run("\n");
    return says_yes(protocol, second) || says_no(protocol, second) ? second : first;
  }

  // A refusal by the sandbox does not explain a "no" once the checker has survived it, as it may on
  // the reference's answer.
  [[nodiscard]] Outcome consult_past_refusals(CheckerProtocol protocol, const Case& test,
                                              const std::string& actual,
                                              const Worker& worker) const {
    try {
      return consult(protocol, test, actual, worker);
    } catch (const MachineError&) {
      static_cast<void>(consult(protocol, test, test.expected, worker.cold()));
      return consult(protocol, test, actual, worker);
    }
  }

  std::shared_ptr<const Helper> helper_;
  std::mutex mutex_;
  std::optional<CheckerProtocol> protocol_;
};

}  // namespace

Checker checker_from(std::shared_ptr<const Helper> helper,
                     std::optional<CheckerProtocol> protocol) {
  return std::bind_front(&UsersChecker::accepts,
                         std::make_shared<UsersChecker>(std::move(helper), protocol));
}

}  // namespace myosu::problems
