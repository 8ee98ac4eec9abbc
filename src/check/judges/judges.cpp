#include "check/judges/judges.hpp"

namespace myosu::check {
namespace {

const JudgeRules* first_judge(const auto& holds) {
  const auto found = std::ranges::find_if(all_judges(), holds);
  return found == all_judges().end() ? nullptr : &*found;
}

bool holds_any(std::string_view text, std::span<const std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

}  // namespace

RunLimits Allowance::on(RunLimits limits) const {
  limits.seconds = limits.seconds * time_factor + extra_seconds;
  limits.memory_mib =
      static_cast<std::int64_t>(static_cast<double>(limits.memory_mib) * memory_factor + extra_mib);
  return limits;
}

Allowance JudgeRules::allowance_for(std::string_view language) const {
  const auto found = std::ranges::find(allowances, language, &LanguageAllowance::language);
  return found == allowances.end() ? Allowance() : found->allowance;
}

const JudgeRules* judge_named(std::string_view name_or_folder) {
  const std::string name = lower_case(name_or_folder);
  return first_judge([&](const JudgeRules& judge) {
    return judge.name == name || (judge.folder == name && !name.empty());
  });
}

const JudgeRules* judge_at(std::string_view address) {
  if (const std::size_t scheme = address.find("://"); scheme != address.npos)
    address.remove_prefix(scheme + 3);
  const std::string host = lower_case(address.substr(0, address.find('/')));
  return first_judge([&](const JudgeRules& judge) { return holds_any(host, judge.addresses); });
}

const JudgeRules* judge_of_page(std::string_view text) {
  return first_judge([&](const JudgeRules& judge) { return holds_any(text, judge.page_marks); });
}

const JudgeRules& judge_calling(Signature::Form form) {
  if (form == Signature::Form::design) form = Signature::Form::method;
  return *first_judge([&](const JudgeRules& judge) { return judge.form == form; });
}

bool Library::is_at(const JudgeRules& judge) const {
  return std::ranges::count(tokens_of(judges), judge.name) > 0;
}

}  // namespace myosu::check
