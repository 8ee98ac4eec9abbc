#include "check/edits/editor.hpp"

#include "check/edits/variant_source.hpp"
#include "core/numbers.hpp"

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
  Editor(const Source& source, BuildOptions options, std::optional<std::size_t> arity,
         std::vector<std::int64_t> numbers, ProgramBuilder& programs)
      : source_(source),
        code_(source),
        structure_(structure_of(code_)),
        options_(std::move(options)),
        arity_(arity),
        numbers_(std::move(numbers)),
        programs_(programs) {}

  [[nodiscard]] std::string line_at(int line) const override {
    const std::string_view rest = code_.text.substr(code_.line_start(line));
    return std::string(rest.substr(0, std::min(rest.find('\n'), rest.find("\r\n"))));
  }

  // Python lists the innermost call last, and C has only a sanitizer to go by.
  [[nodiscard]] int crash_line(std::string_view standard_error) const override {
    std::vector<int> lines = lines_named(standard_error, source_);
    std::erase_if(lines, [&](int line) { return line < 1 || line > last_line(); });
    if (lines.empty()) return 0;
    return code_.dialect == Dialect::python ? lines.back() : lines.front();
  }

  std::unique_ptr<Variants> build_tracer(const Worker& worker) override {
    auto tracer = std::make_unique<BuiltVariants>();
    tracer->build = try_build(with_traced_lines(code_, structure_), false, true, worker);
    return tracer->build ? std::move(tracer) : nullptr;
  }

  [[nodiscard]] std::set<int> lines_run(std::string_view standard_error) const override {
    std::set<int> lines;
    for (const int mark : marks_in(standard_error)) {
      if (mark >= 1 && mark <= last_line()) lines.insert(mark);
    }
    return lines;
  }

  [[nodiscard]] std::vector<Edit> edits(std::string_view expected) const override {
    return mutations_of(code_, structure_, {numbers_, expected});
  }

  // A method of Java can hold no more. The slow compilers get few builds of one edit.
  [[nodiscard]] std::vector<std::vector<Edit>> batches(
      const std::vector<Edit>& edits) const override {
    constexpr std::size_t most_edits = 6000;
    const bool slow = code_.dialect == Dialect::cpp || code_.dialect == Dialect::java;
    const std::size_t most_shared = slow ? 600 : 250;
    std::size_t single_builds = slow ? 12 : 40;
    std::vector<std::vector<Edit>> batches;
    std::optional<std::size_t> shared;
    for (const Edit& edit : std::span(edits).first(std::min(edits.size(), most_edits))) {
      if (can_share_build(code_, structure_, edit)) {
        if (!shared || batches[*shared].size() == most_shared) shared = batches.size();
        batches.resize(std::max(batches.size(), *shared + 1));
        batches[*shared].push_back(edit);
      } else if (single_builds > 0 && is_worth_a_build(edit)) {
        --single_builds;
        batches.push_back({edit});
      }
    }
    return batches;
  }

  std::unique_ptr<Variants> build(std::vector<Edit> batch, bool sanitized,
                                  const Worker& worker) override {
    constexpr int most_attempts = 5;
    auto variants = std::make_unique<BuiltVariants>();
    variants->has_original = can_share_build(code_, structure_, batch.at(0));
    if (!variants->has_original) variants->build = build_edited(batch[0], sanitized, worker);
    std::ranges::stable_sort(batch, {}, &Edit::from);
    for (int n = 0; n < most_attempts && variants->has_original && !batch.empty(); ++n) {
      const VariantSource woven = with_variants(code_, structure_, batch);
      std::string errors;
      variants->build = try_build(woven.text, sanitized, true, worker, &errors);
      if (variants->build || !drop_blamed(woven, errors, batch)) break;
    }
    variants->edits = std::move(batch);
    return variants->build ? std::move(variants) : nullptr;
  }

  std::unique_ptr<Runner> build_edited(const Edit& edit, bool sanitized,
                                       const Worker& worker) override {
    return try_build(
        std::string(source_.text).replace(edit.from, edit.to - edit.from, edit.replacement),
        sanitized, false, worker);
  }

  [[nodiscard]] Fix as_fix(const Edit& edit) const override {
    const std::string before = line_at(edit.line);
    return {edit.line, before,
            std::string(before).replace(edit.from - code_.line_start(edit.line),
                                        edit.to - edit.from, edit.replacement)};
  }

 private:
  [[nodiscard]] int last_line() const { return code_.line_at(code_.text.size()); }

  // Others that stand in no site are of such things as a loop's `i++` or a `case` label.
  [[nodiscard]] bool is_worth_a_build(const Edit& edit) const {
    using enum Edit::Kind;
    const std::string_view before = code_.text.substr(edit.from, edit.to - edit.from);
    return edit.kind == array_size || edit.kind == condition || edit.statement_line == 0 ||
           (edit.kind == wider_type && among(before, "int short float")) ||
           edit.replacement.ends_with(" = 0") || edit.replacement == "while";
  }

  bool drop_blamed(const VariantSource& woven, const std::string& errors,
                   std::vector<Edit>& batch) const {
    std::set<std::size_t, std::greater<>> blamed;
    for (const int line : lines_named(errors, source_)) {
      const auto [first, last] = woven.edits_by_line.equal_range(line);
      for (auto entry = first; entry != last; ++entry) blamed.insert(entry->second);
    }
    for (const std::size_t index : blamed)
      batch.erase(batch.begin() + static_cast<std::ptrdiff_t>(index));
    return !blamed.empty();
  }

  std::unique_ptr<Runner> try_build(std::string text, bool sanitized, bool quick,
                                    const Worker& worker, std::string* errors = nullptr) {
    BuildOptions options = options_;
    options.sanitized = sanitized;
    options.quick = quick;
    options.edited = true;
    Source edited = source_;
    edited.text = std::move(text);
    try {
      if (const std::lock_guard lock(mutex_); arity_) {
        if (!entry_) entry_ = programs_.entry_of(source_, arity_, worker);
        options.entry = entry_;
        options.arity = *arity_;
      }
      options.standard = programs_.standard_of(source_);
      options.only_standard = true;
      return programs_.build(edited, options, worker);
    } catch (const CompileError& error) {
      if (errors != nullptr) *errors = error.what();
      return nullptr;
    }
  }

  const Source& source_;
  Code code_;
  Structure structure_;
  BuildOptions options_;
  std::optional<std::size_t> arity_;
  std::vector<std::int64_t> numbers_;
  ProgramBuilder& programs_;
  std::mutex mutex_;
  std::optional<Function> entry_;
};

}  // namespace

EditorMaker editor_for(const Source& source, const BuildOptions& options,
                       std::optional<std::size_t> arity, std::vector<std::int64_t> numbers,
                       ProgramBuilder& programs) {
  constexpr std::size_t most_bytes = 100'000;
  if (source.language->toolchain->dialect == Dialect::other || source.text.size() > most_bytes)
    return nullptr;
  return [&source, options, arity, numbers = std::move(numbers), &programs] {
    return std::make_unique<Editor>(source, options, arity, numbers, programs);
  };
}

}  // namespace myosu::edits
