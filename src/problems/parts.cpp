#include "problems/parts.hpp"

#include <utf8.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <sstream>

#include "check/files.hpp"
#include "check/report.hpp"
#include "core/budget.hpp"
#include "messages/check.hpp"
#include "problems/helper.hpp"
#include "structure/reducer.hpp"

namespace myosu::problems {
namespace {

using namespace check;

constexpr std::size_t most_samples = 300;
constexpr std::size_t most_sample_bytes = 1'000'000;  // in all

class AssembledProblem final : public Problem {
 public:
  AssembledProblem(const Parts& parts, const Toolchains& toolchains, Crew& crew) : parts_(parts) {
    limits = parts.limits;
    validates = parts.validator || !parts.reference;
    const auto add = [&](Phrase role, const Path& file) {
      const Source source(file, toolchains);
      // A brute force may be slow and greedy. These limits only tell that from a hang.
      return &helpers_.emplace_back(
          Helper{role,
                 source,
                 {std::max(10.0, 3 * source.toolchain->allow(limits).seconds),
                  std::max<std::int64_t>(2048, 2 * limits.memory_mib), 256}});
    };
    for (const Path& file : parts.generators) generators_.push_back(add(text::generator, file));
    for (const Parts::Fixed& fixed : parts.fixed)
      printers_.push_back(fixed.printed ? add(text::generator, fixed.input) : nullptr);
    if (parts.validator) validator_ = add(text::validator, *parts.validator);
    if (parts.checker) checker_ = add(text::checker, *parts.checker);
    if (parts.reference) reference_ = add(text::reference, *parts.reference);

    const bool may_call = parts.may_define_solution && reference_->source.solution();
    const auto build = [&](std::size_t i, Worker& worker) {
      Helper& helper = helpers_[i];
      BuildOptions options{.arity = &helper == reference_ ? arity : std::nullopt,
                           .testlib = parts.testlib};
      if (helper.source.toolchain->tongue == Tongue::cpp) options.standard = parts.cpp_standard;
      if (const auto own = parts.standards.find(helper.source.path.filename());
          own != parts.standards.end())
        options.standard = own->second;
      helper.build(options, crew.scratch() / ("helper" + std::to_string(i)), worker);
      return false;
    };
    crew.first_hit(0, helpers_.size() - (may_call ? 1 : 0), build);
    if (!may_call) return;
    choose_calls(print_case(*generators_[0], 1, crew.alone()));
    build(helpers_.size() - 1, crew.alone());
  }

  std::vector<Stage> stages(std::uint64_t seed) override {
    seed_ = seed;
    if (parts_.output_only)
      return {{1, 1, [this](std::size_t, Worker& worker) { return Drawn{adopt("", worker)}; }}};
    const auto fixed = [this](std::size_t first, std::size_t count, double until) {
      return Stage{count, until, [this, first](std::size_t i, Worker& worker) {
                     return Drawn{fixed_case(first + i, worker)};
                   }};
    };
    const auto generated = [this](std::size_t first, std::size_t count, double until) {
      return Stage{generators_.empty() ? 0 : count, until,
                   [this, first](std::size_t i, Worker& worker) {
                     return Drawn{generated_case(first + i, worker)};
                   }};
    };
    const auto files = static_cast<std::size_t>(std::ranges::count(printers_, nullptr));
    return {fixed(0, files, 1), generated(0, 200, 0.3), fixed(files, printers_.size() - files, 1),
            generated(200, 10'000, 1)};
  }

  Case adopt(const std::string& text, Worker& worker) override {
    const std::string input = arity ? show_arguments(parse_arguments(text)) : plain_lines(text);
    if (arity && parse_arguments(input).list().size() != *arity)
      fail(say(msg::argument_count, *arity, "solution", parse_arguments(input).list().size()));
    if (const auto objection = objection_to(input, worker))
      fail(say(text::rejected_input, excerpt(*objection, 8)));
    if (reference_ == nullptr) fail(text::no_answer_for);
    return answered(input, worker);
  }

  std::optional<Case> admit(const std::string& input, Worker& worker) override {
    try {
      if (objection_to(input, worker)) return {};
      // An illegal step can hang the reference, and must not use up the time to shrink.
      return answered(input, worker, 4 * slowest_reference_ + 0.5);
    } catch (const Error&) {
      return {};
    }
  }

  bool accepts(const Case& test, const std::string& actual, Worker& worker) override {
    if (checker_ == nullptr) return comparison.same(test.expected, actual);
    if (actual == test.expected || checks(test, actual, worker)) return true;
    require_checker_sane(test, worker);
    return false;
  }

  void study(const Case& failing, Crew& crew) override {
    if (reference_ == nullptr || !utf8::is_valid(failing.input) || tokens_of(failing.input).empty())
      return;
    const Stopwatch clock;
    std::map<std::size_t, std::string> drawn;
    std::size_t bytes = 0;
    const auto draw = [&](std::size_t i, Worker& worker) {
      std::string input = print_case(*generators_[i % generators_.size()], seed_for(i), worker);
      const std::lock_guard lock(mutex_);
      drawn[i] = std::move(input);
      return (bytes += drawn[i].size()) > 20 * most_sample_bytes;
    };
    if (samples_.empty()) {
      crew.first_hit(0, generators_.empty() ? 0 : most_samples, draw,
                     [&] { return clock.seconds() > 2; });
      for (const Parts::Fixed& fixed : parts_.fixed) {
        if (!fixed.printed)
          drawn[most_samples + drawn.size()] = plain_lines(read_file(fixed.input));
      }
      bytes = 0;
      for (auto& [index, input] : drawn) {
        if (!utf8::is_valid(input) ||
            (!samples_.empty() && bytes + input.size() > most_sample_bytes))
          continue;
        bytes += input.size();
        samples_.push_back(std::move(input));
      }
    }
    samples_.push_back(failing.input);
    reducer_.emplace(samples_, arity.has_value(), validator_ != nullptr);
  }

  [[nodiscard]] std::size_t size(const std::string& input) const override {
    return arity ? structure::from_arguments(input).leaves() : tokens_of(input).size();
  }
  // One number can stand for any amount of work.
  [[nodiscard]] bool is_tiny(const std::string& input) const override {
    std::int64_t number = 0;
    return Problem::is_tiny(input) && input.size() <= 64 && std::ranges::all_of(input, [&](char c) {
             number = c >= '0' && c <= '9' ? 10 * number + (c - '0') : 0;
             return number <= 10;
           });
  }
  [[nodiscard]] Steps simpler(const std::string& input) const override {
    return reducer_ ? reducer_->simpler(input) : Steps();
  }
  [[nodiscard]] std::string scaled(const std::string& input, double fraction) const override {
    return reducer_ ? reducer_->scaled(input, fraction) : "";
  }
  [[nodiscard]] std::string guess(const std::string& best, std::size_t index) const override {
    if (!reducer_) return {};
    return index < samples_.size() ? samples_[index] : reducer_->guess(best, index);
  }

 private:
  // Many stdin programs have a function named solution too, so the name alone decides nothing.
  void choose_calls(const std::string& printed) {
    const bool reads_input = reference_->source.reads_standard_input();
    try {
      const Json arguments = parse_arguments(printed);
      if (reads_input && (arguments.list().size() < 2 || printed.find(',') == std::string::npos))
        return;
      arity = arguments.list().size();
    } catch (const Error& error) {
      if (reads_input) return;
      blame(text::generator, generators_[0]->source.path,
            say(text::not_arguments, to_sentence(error)), printed);
    }
    comparison.as_values = true;
    const std::string result = reference_->source.solution()->result;
    if (reference_->source.toolchain->tongue == Tongue::c &&
        std::ranges::count(result, '*') > (result.find("char") != std::string::npos ? 1 : 0)) {
      blame(text::reference, reference_->source.path, text::c_list_result, "");
    }
  }

  [[nodiscard]] std::uint64_t seed_for(std::size_t index) const {
    return ((seed_ - 1) * 100'003 + index + 1) % 2'000'000'011;
  }

  std::string print_case(const Helper& generator, std::uint64_t seed, Worker& worker) const {
    const std::string number = std::to_string(seed);
    Run run = generator.run({number}, "", worker);
    if (!run.usage.clean() || run.lost_a_thread()) generator.blame_for(run, "");
    if (tokens_of(run.out.substr(0, 4096)).empty() && validator_ == nullptr)
      blame(text::generator, generator.source.path, text::prints_nothing, run.err);
    if (!arity) return plain_lines(run.out);
    try {
      const Json arguments = parse_arguments(run.out);
      if (arguments.list().size() != *arity)
        fail(say(msg::argument_count, *arity, "solution", arguments.list().size()));
      return show_arguments(arguments);
    } catch (const Error& error) {
      blame(text::generator, generator.source.path, say(text::not_arguments, to_sentence(error)),
            run.out);
    }
  }

  std::optional<std::string> objection_to(const std::string& input, Worker& worker) const {
    if (validator_ == nullptr) return {};
    const Run run = validator_->run({}, input, worker);
    return validator_->approves(run, input)
               ? std::nullopt
               : std::optional(validator_->program.in_users_terms(run.err + run.out));
  }

  void require_legal(const std::string& input, Phrase role, const Path& origin,
                     Worker& worker) const {
    if (const auto objection = objection_to(input, worker))
      blame(role, origin, say(text::illegal_case, printable(parts_.validator->string())),
            *objection, input);
  }

  Case answered(const std::string& input, Worker& worker, std::optional<double> seconds = {}) {
    RunLimits allowed = reference_->limits;
    allowed.seconds = std::min(allowed.seconds, seconds.value_or(allowed.seconds));
    auto [run, outputs] = execute(reference_->program, {{input}}, allowed, worker);
    if (!run.usage.clean() || run.lost_a_thread() || outputs.empty())
      reference_->blame_for(run, input);
    if (const std::lock_guard lock(mutex_); !seconds)
      slowest_reference_ = std::max(slowest_reference_, run.usage.seconds);
    return {input, std::move(outputs[0])};
  }

  Case generated_case(std::size_t index, Worker& worker) {
    const Helper& generator = *generators_[index % generators_.size()];
    const std::string input = print_case(generator, seed_for(index), worker);
    require_legal(input, text::generator, generator.source.path, worker);
    Case test = answered(input, worker);
    if (index < 3) require_checker_sane(test, worker);
    return test;
  }

  Case fixed_case(std::size_t index, Worker& worker) {
    const Parts::Fixed& fixed = parts_.fixed[index];
    const std::string input = fixed.printed ? print_case(*printers_[index], 1, worker)
                                            : plain_lines(read_file(fixed.input));
    require_legal(input, text::fixed_case, fixed.input, worker);
    Case test =
        fixed.answer ? Case{input, plain_lines(read_file(*fixed.answer))} : answered(input, worker);
    if (index == 0) require_checker_sane(test, worker);
    return test;
  }

  // Some checkers choke on a trailing space or newline, which no judge holds against a program.
  bool checks(const Case& test, const std::string& output, Worker& worker) const {
    if (checks_bytes(test, output, worker)) return true;
    std::string trimmed;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);)
      trimmed.append(line, 0, line.find_last_not_of(" \t\r") + 1).append("\n");
    trimmed.resize(trimmed.find_last_not_of('\n') + 1);
    return (trimmed != output && checks_bytes(test, trimmed, worker)) ||
           (trimmed + "\n" != output && checks_bytes(test, trimmed + "\n", worker));
  }

  bool checks_bytes(const Case& test, const std::string& output, Worker& worker) const {
    const Words files{worker.file("input"), worker.file("output"), worker.file("answer")};
    save_file(files[0], test.input);
    save_file(files[1], output);
    save_file(files[2], test.expected);
    return checker_->approves(checker_->run(files, "", worker), test.input);
  }

  void require_checker_sane(const Case& test, Worker& worker) const {
    if (checker_ != nullptr && !checks(test, test.expected, worker)) {
      blame(text::checker, checker_->source.path, text::rejects_reference,
            read_ends(worker.file("err"), 2000), test.input);
    }
  }

  Parts parts_;
  std::deque<Helper> helpers_;
  std::vector<const Helper*> generators_;
  std::vector<const Helper*> printers_;  // for each fixed case
  const Helper* reference_ = nullptr;
  const Helper* validator_ = nullptr;
  const Helper* checker_ = nullptr;
  std::uint64_t seed_ = 1;
  std::mutex mutex_;
  double slowest_reference_ = 0;
  std::vector<std::string> samples_;
  std::optional<structure::Reducer> reducer_;
};

}  // namespace

std::unique_ptr<Problem> assemble(const Parts& parts, const Toolchains& toolchains, Crew& crew) {
  return std::make_unique<AssembledProblem>(parts, toolchains, crew);
}

}  // namespace myosu::problems
