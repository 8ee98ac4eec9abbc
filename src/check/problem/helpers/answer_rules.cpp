#include "check/problem/helpers/answer_rules.hpp"

#include "check/problem/helpers/checker.hpp"
#include "messages/calls.hpp"
#include "messages/judges.hpp"

namespace myosu::problems {
namespace {

using namespace check;

// A tolerance or an order that the user adds says how the right answers differ.
bool takes_any_answer(const ProblemFiles& parts) {
  return parts.page && parts.page->any_answer && !parts.checker && parts.order != Ordering::free &&
         (parts.page->tolerance || !parts.comparison.tolerance);
}

// Questions that start with ?, and then an answer that starts with !.
bool is_dialogue(const Case& sample) {
  const std::string output = trimmed_lines(sample.expected);
  const std::vector<std::string_view> lines = lines_of(output);
  return lines.size() > 1 && lines[0].starts_with("? ") && lines.back().starts_with('!');
}

// An integer must be exact, also where a judge allows an error.
bool has_decimals(const Signature& signature, const std::vector<Case>& samples) {
  return std::ranges::any_of(
             signature.methods,
             [](const Method& method) { return method.result.kind == Shape::Kind::real; }) ||
         std::ranges::any_of(samples, [](const Case& sample) {
           return contains(sample.expected, ".") && !contains(sample.expected, "\"");
         });
}

}  // namespace

AnswerRules::AnswerRules(const ProblemFiles& parts, HelperBuilder& builder)
    : rules{parts.comparison},
      answers(parts.references.empty() ? Answers::only_supplied : Answers::compared),
      helpers_(builder.helpers),
      samples_(small_samples(builder.helpers.supplied)) {
  const auto& [judge, signature] = builder.target();
  if (!signature && !builder.checker && std::ranges::any_of(samples_, is_dialogue))
    fail(say(check::text::unsupported, check::text::is_interactive));
  Strings shown;
  for (Case& sample : samples_) {
    if (signature) sample.expected = plain_answer(sample.expected);
    if (!is_blank(sample.expected)) shown.push_back(sample.expected);
  }
  Comparison& how = rules.comparison;
  how.as_values = signature.has_value();
  how.has_parts = signature && (signature->is_design() || signature->prefix);
  how.ignore_case = how.ignore_case || (judge->ignores_case && !parts.case_counts);
  if (!how.tolerance && signature && has_decimals(*signature, samples_))
    how.tolerance = judge->tolerance;
  order_from_page_ = !parts.order && parts.page && parts.page->any_order;
  how.order = order_from_page_ ? Ordering::free_in_rows_too : parts.order.value_or(Ordering::fixed);
  rules.spacing_may_count = !judge->ignores_spacing && how.order == Ordering::fixed;

  if (builder.checker) rules.checker = checker_from(builder.checker, parts.checker_protocol);
  if (takes_any_answer(parts)) {
    answers = Answers::several;
    shared_ = std::make_shared<SharedParts>(shared_parts_of(*parts.page, shown));
    rules.checker = [shared = shared_, how](const Case& test, const std::string& actual,
                                            const Worker&) {
      return shared->agree(how, test.expected, actual);
    };
  }
  OutputRules lenient = rules;
  lenient.comparison.rule = SpacingRule::tokens;
  builder.helpers.tools.agrees = std::bind_front(&OutputRules::accepts, lenient);
}

void AnswerRules::hear_reference(const Worker& worker) {
  if (!shared_ || helpers_.tools.references.empty()) return;
  Oracle oracle(helpers_.tools);
  for (const Case& sample : samples_) {
    try {
      const Outcome own = oracle.ask(oracle.normalized(sample.input), worker, 2);
      if (own.clean()) shared_->allow(rules.comparison, sample.expected, own.out);
    } catch (const Error&) {
      continue;  // the search blames that sample when it comes to run it
    }
  }
}

std::vector<Sentence> AnswerRules::notes() const {
  if (!shared_)
    return order_from_page_ && !rules.checker ? std::vector<Sentence>{check::text::any_order_read}
                                              : std::vector<Sentence>();
  std::vector<Sentence> parts{check::text::shares_output};
  const Strings& verdicts = shared_->verdicts;
  if (!verdicts.empty())
    parts.push_back(say(check::text::shares_verdicts,
                        join({verdicts.begin(), verdicts.end()}, " / ", verdicts.size())));
  if (shared_->first_line) parts.emplace_back(check::text::shares_first_line);
  if (shared_->length) parts.emplace_back(check::text::shares_length);
  return {say(check::text::only_compared, join(parts, "; ", parts.size()))};
}

}  // namespace myosu::problems
