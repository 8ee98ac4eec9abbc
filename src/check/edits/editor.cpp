#include "check/edits/editor.hpp"

#include "check/edits/mutations/mutations.hpp"
#include "check/edits/profile.hpp"
#include "check/edits/variant_source.hpp"
#include "core/numbers.hpp"
#include "messages/suspects.hpp"

namespace myosu::edits {
namespace {

using namespace check;

class Variant final : public Runner {
 public:
  Variant(Runner& build, std::size_t number, std::int64_t steps)
      : build_(build), choice_(std::to_string(number) + " " + std::to_string(steps) + "\n") {}

  Outcome run(const Request& asked, const Worker& worker) override {
    Request request = asked;
    request.files.push_back({std::string(variant_file), choice_});
    Outcome outcome = build_.run(request, worker);
    if (std::ranges::count(marks_in(outcome.err), out_of_steps) > 0)
      outcome.usage.ending = Ending::time;
    return outcome;
  }

 private:
  Runner& build_;
  std::string choice_;
};

class Profiler final : public Runner {
 public:
  Profiler(std::unique_ptr<Runner> build, bool by_memory, std::int64_t step)
      : build_(std::move(build)), chosen_(*build_, by_memory ? 1 : 0, step) {}
  Outcome run(const Request& request, const Worker& worker) override {
    return chosen_.run(request, worker);
  }

 private:
  std::unique_ptr<Runner> build_;
  Variant chosen_;
};

struct BuiltVariants final : Variants {
  std::unique_ptr<Runner> variant(std::size_t number, std::int64_t steps) override {
    return std::make_unique<Variant>(*build, number, steps);
  }

  std::unique_ptr<Runner> build;
};

// In their order, as in "a.c:12:5", "(Main.java:12)" and `File "a.py", line 12`.
std::vector<int> lines_named(std::string_view words, const Source& source) {
  const bool python = source.language->toolchain->dialect == Dialect::python;
  const std::string sign = python ? "\"" + source.name() + "\", line " : source.name() + ":";
  std::vector<int> lines;
  for (std::size_t at = 0; (at = words.find(sign, at)) != words.npos;) {
    const bool whole_name = python || at == 0 || contains(" \n(", words.substr(at - 1, 1));
    at += sign.size();
    const auto line =
        parse_number<int>(words.substr(at, words.find_first_not_of("0123456789", at) - at));
    if (line && whole_name) lines.push_back(*line);
  }
  return lines;
}

class Editor final : public SourceEditor {
 public:
  Editor(const Source& source, BuildOptions options, std::vector<std::int64_t> numbers,
         ProgramBuilder& programs)
      : source_(source),
        tree_(*source.tree),
        options_(std::move(options)),
        numbers_(std::move(numbers)),
        programs_(programs) {}

  [[nodiscard]] std::string line_at(int line) const override {
    return std::string(tree_.line_text(line));
  }

  // Python lists the innermost call last, and C has only a sanitizer to go by.
  [[nodiscard]] int crash_line(std::string_view standard_error) const override {
    std::vector<int> lines = lines_named(standard_error, source_);
    std::erase_if(lines, [&](int line) { return line < 1 || line > tree_.last_line(); });
    if (lines.empty()) return 0;
    return tree_.dialect == Dialect::python ? lines.back() : lines.front();
  }

  std::unique_ptr<Variants> build_tracer(const Worker& worker) override {
    auto tracer = std::make_unique<BuiltVariants>();
    tracer->build = build_marked(with_traced_lines, {.quick = true, .precompiles = true}, worker);
    return tracer->build ? std::move(tracer) : nullptr;
  }

  [[nodiscard]] std::set<int> lines_run(std::string_view standard_error) const override {
    std::set<int> lines;
    for (const int mark : marks_in(standard_error)) {
      if (mark >= 1 && mark <= tree_.last_line()) lines.insert(mark);
    }
    return lines;
  }

  [[nodiscard]] std::vector<Edit> edits(std::string_view expected) const override {
    // Some kinds of edit grow as the square of the code, and only a few thousand are ever tried.
    constexpr std::size_t most_statements = 1500;
    if (statements_in(tree_, tree_.root()).size() > most_statements)
      fail(say(text::too_many_statements, most_statements));
    return mutations_of(tree_, {numbers_, expected});
  }

  // A method of Java can hold no more. The slow compilers get few builds of one edit.
  [[nodiscard]] std::vector<std::vector<Edit>> batches(
      const std::vector<Edit>& edits) const override {
    constexpr std::size_t most_edits = 6000;
    const bool slow = tree_.dialect == Dialect::cpp || tree_.dialect == Dialect::java;
    // Two builds of half the edits keep two cores busy. Python compiles only the edit that runs.
    const std::size_t most_in_build = tree_.dialect == Dialect::python ? 1500 : slow ? 600 : 250;
    const std::size_t most_shared =
        std::clamp<std::size_t>(edits.size() / 2 + 1, 50, most_in_build);
    const std::size_t most_bytes = tree_.dialect == Dialect::java ? 50'000 : 150'000;
    std::size_t single_builds = slow ? 12 : 40;
    std::vector<std::vector<Edit>> batches;
    std::optional<std::size_t> shared;
    std::size_t bytes = 0;
    for (const Edit& edit : std::span(edits).first(std::min(edits.size(), most_edits))) {
      if (const std::optional<std::size_t> size = shared_size(tree_, edit)) {
        if (!shared || batches[*shared].size() == most_shared || bytes + *size > most_bytes) {
          shared = batches.size();
          batches.emplace_back();
          bytes = 0;
        }
        bytes += *size;
        batches[*shared].push_back(edit);
      } else if (single_builds > 0) {
        --single_builds;
        batches.push_back({edit});
      }
    }
    return batches;
  }

  // An edit that the compiler's message names is left out. Where it names none, the batch is
  // halved.
  std::vector<std::unique_ptr<Variants>> build(std::vector<Edit> batch, bool sanitized,
                                               const Worker& worker) override {
    constexpr int most_attempts = 12;
    std::vector<std::unique_ptr<Variants>> built;
    std::vector<std::vector<Edit>> open{std::move(batch)};
    for (int attempt = 0; attempt < most_attempts && !open.empty(); ++attempt) {
      auto variants = std::make_unique<BuiltVariants>();
      std::vector<Edit>& edits = variants->edits = std::move(open.front());
      open.erase(open.begin());
      variants->has_original = shared_size(tree_, edits.at(0)).has_value();
      std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.changes[0].from; });
      const VariantSource woven = variants->has_original
                                      ? with_variants(tree_, edits)
                                      : VariantSource{with_edit(tree_, edits[0])};
      std::string errors;
      variants->build =
          try_build(woven.text, {.sanitized = sanitized, .quick = true}, worker, &errors);
      if (variants->build) {
        built.push_back(std::move(variants));
      } else if (drop_blamed(woven, errors, edits)) {
        if (!edits.empty()) open.insert(open.begin(), std::move(edits));
      } else if (edits.size() > 1) {
        const auto middle = edits.begin() + std::ssize(edits) / 2;
        open.emplace_back(edits.begin(), middle);
        open.emplace_back(middle, edits.end());
      }
    }
    return built;
  }

  std::unique_ptr<Runner> build_edited(const Edit& edit, Checks checks,
                                       const Worker& worker) override {
    return try_build(
        with_edit(tree_, edit),
        {.sanitized = checks == Checks::sanitizers, .bounds_checked = checks == Checks::bounds},
        worker);
  }

  [[nodiscard]] Fix as_fix(const Edit& edit) const override {
    std::map<int, std::string> changed;
    const std::vector<Change> changes = edit.in_order();
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
      changed.try_emplace(change->line, line_at(change->line))
          .first->second.replace(change->from - tree_.line_start(change->line),
                                 change->to - change->from, change->replacement);
    }
    Fix fix;
    for (const auto& [line, text] : changed) {
      std::string after;
      for (const std::string_view row : lines_of(text)) {
        if (!is_blank(row)) after.append(after.empty() ? "" : "\n").append(row);
      }
      fix.push_back({line, line_at(line), after});
    }
    return fix;
  }

  std::unique_ptr<Runner> build_profiler(Resource resource, const RunLimits& limits,
                                         const Worker& worker) override {
    constexpr double seconds_a_report = 0.3;
    constexpr std::int64_t reports_in_memory = 8;
    const bool by_memory = resource == Resource::memory;
    auto build = build_marked(with_profile, {.profiled = true}, worker);
    if (!build) return nullptr;
    return std::make_unique<Profiler>(
        std::move(build), by_memory,
        by_memory
            ? 1024 * limits.memory_mib / reports_in_memory
            : static_cast<std::int64_t>(1e6 * seconds_a_report * std::min(limits.seconds, 2.0)));
  }

  [[nodiscard]] std::optional<HotSpot> hot_spot(Resource resource,
                                                const Outcome& outcome) const override {
    return hot_spot_of(tree_, profile_in(outcome.err, !outcome.usage.clean()), resource);
  }

 private:
  bool drop_blamed(const VariantSource& woven, const std::string& errors,
                   std::vector<Edit>& batch) const {
    std::set<std::size_t, std::greater<>> blamed;
    // One broken copy may also put errors on the lines that all copies of its code share.
    for (const bool own_lines_only : {true, false}) {
      for (const int line : blamed.empty() ? lines_named(errors, source_) : std::vector<int>()) {
        const auto [first, last] = woven.edits_by_line.equal_range(line);
        for (auto entry = first; entry != last && (!own_lines_only || std::next(first) == last);
             ++entry)
          blamed.insert(entry->second);
      }
    }
    // gcc reports one wrong type only once, so an edit's twins go with it.
    for (const std::size_t named : std::set(blamed)) {
      for (std::size_t index = 0; index < batch.size() && batch[named].kind == Edit::Kind::variable;
           ++index) {
        if (batch[index].line() == batch[named].line() &&
            batch[index].changes[0].replacement == batch[named].changes[0].replacement)
          blamed.insert(index);
      }
    }
    for (const std::size_t index : blamed)
      batch.erase(batch.begin() + static_cast<std::ptrdiff_t>(index));
    return !blamed.empty();
  }

  // The parser may misread a macro, so the lines that the compiler objects to get no mark.
  std::unique_ptr<Runner> build_marked(std::string (*with_marks)(const Tree&, const std::set<int>&),
                                       const BuildOptions& how, const Worker& worker) {
    constexpr int most_attempts = 3;
    std::set<int> left_out;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
      std::string errors;
      if (auto build = try_build(with_marks(tree_, left_out), how, worker, &errors)) return build;
      const std::size_t before = left_out.size();
      for (const int line : lines_named(errors, source_)) left_out.insert({line - 1, line});
      if (left_out.size() == before) break;
    }
    return nullptr;
  }

  std::unique_ptr<Runner> try_build(std::string text, BuildOptions options, const Worker& worker,
                                    std::string* errors = nullptr) {
    options.memory_mib = options_.memory_mib;
    options.target = options_.target;
    options.edited = true;
    try {
      if (const std::lock_guard lock(mutex_); options.target.signature) {
        if (!entry_) entry_ = programs_.entry_of(source_, options.target, worker);
        options.entry = entry_;
      }
      options.standard = programs_.standard_of(source_);
      options.only_standard = true;
      return programs_.build(source_.with_text(std::move(text)), options, worker);
    } catch (const CompileError& error) {
      if (errors != nullptr) *errors = error.what();
      return nullptr;
    }
  }

  const Source& source_;
  const Tree& tree_;
  BuildOptions options_;
  std::vector<std::int64_t> numbers_;
  ProgramBuilder& programs_;
  std::mutex mutex_;
  std::optional<Function> entry_;
};

}  // namespace

EditorMaker editor_for(const Source& source, const BuildOptions& options,
                       std::vector<std::int64_t> numbers, ProgramBuilder& programs) {
  constexpr std::size_t most_bytes = 100'000;
  if (!source.language->toolchain->has_own_grammar || source.text.size() > most_bytes)
    return nullptr;
  return [&source, options, numbers = std::move(numbers), &programs] {
    return std::make_unique<Editor>(source, options, numbers, programs);
  };
}

}  // namespace myosu::edits
