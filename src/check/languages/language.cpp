#include "check/languages/language.hpp"

#include <algorithm>

#include "check/exec/yaml.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

Strings words_of(const Json& list, bool may_be_empty) {
  Strings words;
  for (const Json& item : list.list()) words.push_back(item.text());
  if (words.empty() && !may_be_empty) list.fail_expecting(text::some_words);
  return words;
}

// Tools run in a scratch folder, and a path means what it would in the user's shell. One that leads
// nowhere from there may be meant from the file's own folder.
Strings with_whole_paths(Strings flags, const Path& yaml) {
  constexpr std::array options{"-I",           "-L",        "-isystem",   "-iquote",
                               "-idirafter",   "-include",  "-classpath", "-cp",
                               "--class-path", "--require", "-r",         "--extern"};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const auto* option = std::ranges::find_if(options, [&](std::string_view name) {
      return (i > 0 && flags[i - 1] == name) || (flags[i].starts_with(name) && flags[i] != name);
    });
    if (option == options.end()) continue;
    const std::size_t sign = flags[i].find('=');
    const std::size_t start = sign != std::string::npos       ? sign + 1
                              : flags[i].starts_with(*option) ? std::string_view(*option).size()
                                                              : 0;
    for (const Path& folder : {std::filesystem::current_path(), absolute(yaml).parent_path()}) {
      const Path whole = (folder / flags[i].substr(start)).lexically_normal();
      if (std::error_code absent; !exists(whole, absent)) continue;
      flags[i].replace(start, std::string::npos, whole.string());
      break;
    }
  }
  return flags;
}

void apply_setting(SourceLanguage& language, const std::string& key, const Json& value,
                   const Path& yaml) {
  constexpr double least_factor = 1e-6;
  constexpr double most_factor = 1e3;
  constexpr double most_extra = 1e7;
  const auto allow = [&](double Allowance::* field, double low, double high) {
    language.allowance_settings.emplace_back(field, yaml_number(value, low, high));
  };
  if (key == "programs") {
    language.programs = words_of(value, false);
  } else if (key == "standards" && !language.standards.empty()) {
    language.standards = words_of(value, false);
  } else if (key == "flags") {
    language.flags = with_whole_paths(words_of(value, true), yaml);
    language.macro_suffix = nullptr;
  } else if (key == "time_factor") {
    allow(&Allowance::time_factor, least_factor, most_extra);
  } else if (key == "memory_factor") {
    allow(&Allowance::memory_factor, least_factor, most_factor);
  } else if (key == "extra_seconds") {
    allow(&Allowance::extra_seconds, 0, most_extra);
  } else if (key == "extra_mib") {
    allow(&Allowance::extra_mib, 0, most_extra);
  } else if (key != "standards" || !value.list().empty()) {
    fail(value.place, say(text::unknown_setting, printable(key), language.name));
  }
}

}  // namespace

SourceLanguage SourceLanguage::at(const JudgeRules& judge) const {
  SourceLanguage own = *this;
  for (const std::string_view macro : judge.macros) {
    if (macro_suffix != nullptr) own.flags.push_back("-D" + std::string(macro) + macro_suffix);
  }
  return own;
}

RunLimits SourceLanguage::limits_at(const JudgeRules& judge, const RunLimits& limits) const {
  Allowance allowance = judge.allowance_for(name);
  for (const auto& [field, value] : allowance_settings) allowance.*field = value;
  RunLimits own = allowance.on(limits);
  own.memory_mib = std::max(own.memory_mib, least_mib);
  return own;
}

SourceLanguage& Languages::at(std::string_view name) {
  return table_.at(std::ranges::find(table_, name, &SourceLanguage::name) - table_.begin());
}

const SourceLanguage* Languages::named(std::string_view name) const {
  const auto found = std::ranges::find(table_, name, &SourceLanguage::name);
  return found == table_.end() ? nullptr : &*found;
}

const SourceLanguage* Languages::of(const Path& source) const {
  std::string extension = source.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto found = std::ranges::find_if(table_, [&](const SourceLanguage& language) {
    return std::ranges::count(language.extensions, extension) > 0;
  });
  return found == table_.end() ? nullptr : &*found;
}

void Languages::override_from(const Path& yaml) {
  read_yaml(yaml, [&](const Json& root) {
    for (const auto& [name, settings] : yaml_mapping(root)) {
      const auto language = std::ranges::find(table_, name, &SourceLanguage::name);
      if (language == table_.end())
        fail(settings.place, say(text::no_such_language, printable(name)));
      for (const auto& [key, value] : yaml_mapping(settings))
        apply_setting(*language, key, value, yaml);
    }
  });
}

}  // namespace myosu::check
