#include "check/languages/refusals.hpp"

#include <algorithm>
#include <array>

#include "messages/sandbox.hpp"

namespace myosu::check {
namespace {

constexpr std::size_t most_named = 6;

Sentence words_for(const std::string& program, const Refusal& refusal) {
  constexpr std::array phrases{text::refused_read, text::refused_write, text::refused_network,
                               text::refused_signal, text::refused_other};
  std::string target = printable(refusal.target);
  replace_all(target, "\n", " ");
  return say(phrases.at(static_cast<std::size_t>(refusal.kind)), printable(program), target);
}

Sentence no_verdict(const Source& source, const std::vector<Refusal>& causes) {
  std::vector<Sentence> lines;
  for (const Refusal& cause : causes) lines.push_back(words_for(source.name(), cause));
  return say(text::no_verdict, join(lines, "\n", most_named));
}

// Runtimes look at many of the system's files, and do well without them.
bool is_runtimes_own(const Refusal& refusal) {
  constexpr std::array places{"/dev/", "/etc/", "/run/", "/sys/", "/var/lib/sss/", "/var/run/"};
  return contains(refusal.target, "/__pycache__") ||
         std::ranges::any_of(places,
                             [&](const char* at) { return refusal.target.starts_with(at); });
}

// Some systems do not tell what they refuse, and none tells of a system call that is not allowed.
// The program's last words then show it, unless they stand in its source.
std::optional<Refusal> refusal_in(const std::string& said, const Source& source) {
  constexpr std::size_t most_bytes = 300;
  constexpr std::array denials{"ermission denied", "peration not permitted",
                               "ccess is denied",  "AccessDenied",
                               "PermissionError",  "unction not implemented"};
  std::optional<Refusal> last;
  for (const std::string_view line : lines_of(said)) {
    if (std::ranges::any_of(denials, [&](const char* words) {
          return contains(line, words) && !contains(source.text, words);
        }))
      last = {Refusal::Kind::other, std::string(line.substr(0, most_bytes))};
  }
  return last;
}

}  // namespace

// A refusal that a program has survived does not explain a later failure. That matters most for
// helpers, which fail on illegal inputs by design. But the user's program may need a file that it
// could not read on some inputs only.
std::optional<Sentence> Refusals::after_run(const Source& source, bool helper,
                                            const Outcome& outcome) {
  if (!confined_ || outcome.usage.ending == Ending::machine_failure) return {};
  const bool crashed =
      outcome.usage.ending == Ending::exited || outcome.usage.ending == Ending::signalled;
  std::vector<Refusal> causes;
  for (const Refusal& refusal : outcome.refusals) {
    if (is_runtimes_own(refusal) && !contains(source.text, refusal.target) &&
        !contains(outcome.err, refusal.target))
      continue;
    const std::lock_guard lock(mutex_);
    bool& survived = survived_[{source.name(), refusal}];
    survived = survived || outcome.clean();
    if (!survived || (!helper && crashed && refusal.kind == Refusal::Kind::read))
      causes.push_back(refusal);
  }
  if (outcome.clean()) return {};
  if (const auto shown = causes.empty() ? refusal_in(outcome.err, source) : std::nullopt)
    causes.push_back(*shown);
  return causes.empty() ? std::nullopt : std::optional(no_verdict(source, causes));
}

// Compilers look at many files that they do not need, and name the one that they do.
std::optional<Sentence> Refusals::after_compile(const Source& source,
                                                const Outcome& outcome) const {
  const std::optional<Refusal> shown = refusal_in(outcome.err + outcome.out, source);
  if (!confined_ || !shown) return {};
  std::vector<Refusal> causes = outcome.refusals;
  std::erase_if(causes, [&](const Refusal& refusal) {
    const std::string name = Path(refusal.target).filename().string();
    return name.empty() || !contains(outcome.err + outcome.out, name);
  });
  return no_verdict(source, causes.empty() ? std::vector{*shown} : causes);
}

std::vector<Sentence> Refusals::notes() const {
  const std::lock_guard lock(mutex_);
  std::vector<Sentence> notes;
  for (const auto& [key, survived] : survived_) {
    if (notes.size() < most_named) notes.push_back(words_for(key.first, key.second));
  }
  return notes;
}

bool Refusals::any_read() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(
      survived_, [](const auto& entry) { return entry.first.second.kind == Refusal::Kind::read; });
}

void Refusals::clear() {
  const std::lock_guard lock(mutex_);
  survived_.clear();
}

}  // namespace myosu::check
