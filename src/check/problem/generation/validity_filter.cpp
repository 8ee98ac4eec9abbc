#include "check/problem/generation/validity_filter.hpp"

#include "check/languages/probe.hpp"
#include "check/spec/generate/cases.hpp"
#include "check/spec/infer/growth.hpp"

namespace myosu::problems {

using namespace check;

namespace {

bool has_negative(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char sign, char digit) {
           return sign == '-' && digit >= '1' && digit <= '9';
         }) != text.end();
}

bool has_sentence(std::string_view text) {
  return std::ranges::any_of(lines_of(text), [](std::string_view line) {
    return std::ranges::count_if(tokens_of(line), is_word) > 1;
  });
}

// Which marks follow which. Spaces do not count, and all letters and digits are one mark.
std::set<std::string> mark_pairs_in(std::string_view text) {
  std::set<std::string> pairs;
  char before = '\n';
  for (const unsigned char c : text) {
    if (c == ' ') continue;
    const char kind = c == '\n' || std::ispunct(c) != 0 ? static_cast<char>(c) : 'a';
    pairs.insert({before, kind});
    before = kind;
  }
  return pairs;
}

// The first candidate stands unless a later one scores more by `margin`. Scoring stops at the
// first that comes that near to 1.
std::size_t best_of(std::size_t count, double margin,
                    const std::function<double(std::size_t, const Worker&)>& score_of,
                    Scheduler& scheduler, const Deadline& late) {
  if (count == 1) return 0;
  std::vector<double> scores(count);
  const auto is_good = [&](std::size_t i, const Worker& worker) {
    scores[i] = score_of(i, worker);
    return scores[i] + margin >= 1;
  };
  const std::size_t last = scheduler.first_hit(0, count, is_good, late).value_or(count - 1);
  std::size_t best = 0;
  for (std::size_t i = 1; i <= last; ++i) {
    if (scores[i] > scores[best] + margin) best = i;
  }
  return best;
}

}  // namespace

ValidityFilter::ValidityFilter(Oracle& oracle, const Instrumentation& instrumentation,
                               const Strings& samples, const Worker& worker)
    : oracle_(oracle),
      careful_(instrumentation.careful_reference ? instrumentation.careful_reference(worker)
                                                 : nullptr),
      infinities_{"2147483647", "2147483648", "9223372036854775807", "9223372036854775808"},
      means_minus_one_(instrumentation.hints.minus_one) {
  constexpr std::size_t most_samples = 8;
  constexpr std::int64_t least_infinity = 99'999;
  for (const std::int64_t constant : instrumentation.hints.constants) {
    if (constant >= least_infinity) infinities_.push_back(std::to_string(constant));
  }
  unsigned shown = oracle.signature ? unread | last_line_unneeded | reads_on : 0;
  shown |= careful_ ? last_line_unneeded : undefined | unread;
  if (std::ranges::none_of(samples, has_sentence)) shown |= odd_marks;
  for (const std::string& sample : samples) mark_pairs_.merge(mark_pairs_in(sample));
  for (std::size_t i = 0; i < std::min(samples.size(), most_samples); ++i) {
    const Outcome outcome = oracle.ask(samples[i], worker, forever);
    if (outcome.clean()) shown |= signals({samples[i], outcome.out}, ~shown, worker);
  }
  telling_ = ~shown;
}

unsigned ValidityFilter::signals(const Case& test, unsigned wanted, const Worker& worker) const {
  unsigned found = is_blank(test.expected) ? no_output : 0;
  for (const std::string_view token : tokens_of(test.expected)) {
    const std::string_view word = token.substr(token.starts_with('-') ? 1 : 0);
    if (word == "nan" || word == "inf" || word == "NaN" || word == "Infinity") found |= no_number;
    if (std::ranges::count(infinities_, word) > 0 && !contains(test.input, word)) found |= sentinel;
    if ((token != "-1" || !means_minus_one_) && has_negative(token) && !has_negative(test.input))
      found |= negative;
  }
  if ((wanted & odd_marks) != 0 && !std::ranges::includes(mark_pairs_, mark_pairs_in(test.input)))
    found |= odd_marks;
  const double seconds = oracle_.patience();
  if ((wanted & (undefined | unread)) != 0) {
    const Outcome outcome = oracle_.ask(*careful_, test.input, worker, 2 * seconds);
    if (outcome.sanitizer || (outcome.clean() && !oracle_.agrees(test, outcome.out, worker)))
      found |= undefined;
    if (!marks_in(outcome.err).empty()) found |= unread;
  }
  if ((wanted & last_line_unneeded) != 0) {
    const std::string whole = trimmed_lines(test.input);
    if (oracle_.ask(*oracle_.references[0], whole.substr(0, whole.rfind('\n') + 1), worker, seconds)
            .clean())
      found |= last_line_unneeded;
  }
  // A reference that always reads to the end must show that on a sample too, hence the extremes.
  for (const char* more : {"3 1 2 5 4\n2 7 1 3 6\n", "999999999 -999999999 0 -1\n"}) {
    if ((wanted & ~found & reads_on) == 0) break;
    const Outcome outcome = oracle_.ask(*oracle_.references[0], test.input + more, worker, seconds);
    if (!outcome.clean() || outcome.out != test.expected) found |= reads_on;
  }
  return found;
}

bool ValidityFilter::passes(const std::string& input, const Worker& worker) const {
  const Outcome outcome =
      oracle_.ask(*oracle_.references[0], input, worker, oracle_.patience() / 2);
  return outcome.clean() &&
         passes({.input = input, .expected = outcome.out, .provenance = Provenance::guessed},
                worker);
}

format::Draft likeliest(const std::vector<format::Draft>& drafts, const Legality& legal,
                        Scheduler& scheduler, const Deadline& late) {
  constexpr std::size_t most_drafts = 8;
  constexpr double margin = 0.2;
  constexpr std::array levels{format::Widening::close, format::Widening::smaller,
                              format::Widening::rounded};
  const auto share_legal = [&](std::size_t i, const Worker& worker) {
    double sum = 0;
    for (const format::Widening widening : levels)
      sum += format::share_accepted(
          widened_draft(drafts[i], widening, {}),
          [&](const std::string& input) { return !late() && legal(input, worker); });
    return sum / levels.size();
  };
  return drafts[best_of(std::min(drafts.size(), most_drafts), margin, share_legal, scheduler,
                        late)];
}

std::size_t likeliest(const std::vector<statement::Reading>& readings, const Legality& legal,
                      Scheduler& scheduler, const Deadline& late) {
  constexpr int cases = 10;
  constexpr double margin = 0.45;
  constexpr double reach = 0.3;
  constexpr int tries = 4;
  const auto share_legal = [&](std::size_t i, const Worker& worker) {
    Random random(1);
    double count = 0;
    for (int nth = 0; nth < cases && !late(); ++nth) {
      const auto input = format::build_case(readings[i].format, format::random_style(random, reach),
                                            random, tries);
      count += input && legal(*input, worker) ? 1 : 0;
    }
    return count / cases;
  };
  return best_of(readings.size(), margin, share_legal, scheduler, late);
}

}  // namespace myosu::problems
