#include "check/engine/search/tally.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t fingerprint_slots = std::size_t{1} << 18;  // twice the cases of any search
constexpr std::size_t few_cases = 100;

}  // namespace

Tally::Tally(const Problem& problem) : problem_(problem), fingerprints_(fingerprint_slots) {}

void Tally::Extreme::offer(const Case& other, double others_amount) {
  if (others_amount <= amount) return;
  test = other;
  amount = others_amount;
}

// Open addressing. Once the table is nearly full, the counts become lower bounds.
bool Tally::is_new(const std::string& input) {
  if (fingerprints_used_ > fingerprint_slots / 4 * 3) return false;
  const std::uint64_t hash = std::hash<std::string>()(input) * 0x9E3779B97F4A7C15;
  const auto fingerprint = static_cast<std::uint32_t>(hash) | 1;
  for (std::size_t slot = hash >> 32;; ++slot) {
    std::uint32_t& held = fingerprints_[slot % fingerprint_slots];
    if (held == fingerprint) return false;
    if (held != 0) continue;
    held = fingerprint;
    ++fingerprints_used_;
    return true;
  }
}

void Tally::add(const Stage& stage, const Case& test, const Trial& trial) {
  constexpr std::size_t pool_size = 200;
  constexpr std::size_t most_pool_bytes = 10'000;
  const std::size_t size = problem_.model->size(test.input);
  const bool small = test.input.size() < most_pool_bytes;
  if (!trial.warm) add_cold_figures(trial.usage);
  const std::lock_guard lock(mutex_);
  ++coverage_.cases_run;
  if (!trial.failed()) ++coverage_.cases_passed;
  const bool distinct = is_new(test.input);
  coverage_.distinct_cases[stage.origin] += distinct ? 1 : 0;
  if (distinct && small && stage.small && test.answered && pool_.size() < pool_size)
    pool_.push_back(test);
  if (trial.warm && !trial.failed()) {
    slowest_.offer(test, trial.usage.seconds);
    hungriest_.offer(test, static_cast<double>(trial.usage.memory_kib));
  }
  if (stage.origin == Origin::generated) {
    ++generated_;
    if (first_generated_.size() < few_cases)
      first_generated_.insert(std::hash<std::string>()(test.input));
  }
  coverage_.largest_size = std::max(coverage_.largest_size, size);
  smallest_size_ = std::min(smallest_size_, size);
  most_bytes_ = std::max(most_bytes_, test.input.size());
  unanswered_ = unanswered_ || !test.answered;
  printed_ = printed_ || !is_blank(test.expected) || !is_blank(trial.actual);
  if (!small) return;
  largest_number_ = std::max(largest_number_, largest_number(test.input));
  for (const std::string_view token : tokens_of(test.input))
    longest_token_ = std::max(longest_token_, token.size());
}

std::size_t Tally::cases_run() const {
  const std::lock_guard lock(mutex_);
  return coverage_.cases_run;
}

void Tally::add_cold_figures(const Usage& usage) {
  const std::lock_guard lock(mutex_);
  coverage_.slowest_seconds = std::max(coverage_.slowest_seconds, usage.seconds);
  coverage_.most_memory_kib = std::max(coverage_.most_memory_kib, usage.memory_kib);
}

std::vector<Case> Tally::warm_extremes() const {
  if (!slowest_.test) return {};
  if (!hungriest_.test || slowest_.test->input == hungriest_.test->input) return {*slowest_.test};
  return {*slowest_.test, *hungriest_.test};
}

std::vector<Weakness> Tally::weaknesses() const {
  constexpr std::size_t repeats_each = 10;
  // Time limits, deep recursion and overflow begin to show well above these.
  constexpr std::size_t small_size = 100;
  constexpr std::size_t small_bytes = 2000;
  constexpr std::uint64_t small_number = 1000;
  const std::size_t distinct = first_generated_.size();
  const Reach reach = problem_.cases->reach();
  const bool only_supplied = std::ranges::all_of(coverage_.distinct_cases, [](const auto& entry) {
    return entry.first == Origin::supplied || entry.first == Origin::remembered;
  });
  // An input of one fixed shape is as large as its numbers.
  const bool unbounded = generated_ > 0 || coverage_.distinct_cases.contains(Origin::guessed) ||
                         coverage_.distinct_cases.contains(Origin::grown);
  const bool small = unbounded && coverage_.largest_size < small_size &&
                     most_bytes_ < small_bytes && longest_token_ < small_size &&
                     (smallest_size_ < coverage_.largest_size || largest_number_ < small_number);

  std::vector<Weakness> found;
  if (generated_ > 1 && distinct == 1) {
    found.push_back(Weakness::one_case);
  } else if (distinct < few_cases && generated_ > repeats_each * distinct) {
    found.push_back(Weakness::repeats);
  } else if (small) {
    found.push_back(Weakness::only_small);
  }
  if (!printed_) found.push_back(Weakness::no_output);
  if (problem_.output.comparison.tolerance >= 1) found.push_back(Weakness::any_number);
  if (problem_.answers == Answers::several) {
    found.push_back(Weakness::several_answers);
  } else if (unanswered_) {
    found.push_back(problem_.answers == Answers::compared ? Weakness::unanswered
                                                          : Weakness::no_reference);
  }
  if (reach.every_input) return found;
  if (reach.largest_missing) found.push_back(Weakness::largest_missing);
  if (!reach.bounds_missing.empty()) found.push_back(Weakness::bounds_missing);
  found.insert(found.end(), empty_stages_.begin(), empty_stages_.end());
  if (empty_stages_.empty() && only_supplied && problem_.has_input)
    found.push_back(Weakness::only_supplied);
  return found;
}

}  // namespace myosu::check
