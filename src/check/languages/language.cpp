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

void apply_setting(SourceLanguage& language, const std::string& key, const Json& value) {
  constexpr double least_factor = 1e-6;
  constexpr double most_factor = 1e3;
  constexpr double most_extra = 1e7;
  Allowance& allowance = language.allowance;
  if (key == "programs") {
    language.programs = words_of(value, false);
  } else if (key == "standards" && !language.standards.empty()) {
    language.standards = words_of(value, false);
  } else if (key == "flags") {
    language.flags = words_of(value, true);
  } else if (key == "time_factor") {
    allowance.time_factor = yaml_number(value, least_factor, most_extra);
  } else if (key == "memory_factor") {
    allowance.memory_factor = yaml_number(value, least_factor, most_factor);
  } else if (key == "extra_seconds") {
    allowance.extra_seconds = yaml_number(value, 0, most_extra);
  } else if (key == "extra_mib") {
    allowance.extra_mib = yaml_number(value, 0, most_extra);
  } else if (key != "standards" || !value.list().empty()) {
    fail(value.place, say(text::unknown_setting, printable(key), language.name));
  }
}

}  // namespace

RunLimits Allowance::on(RunLimits limits) const {
  limits.seconds = limits.seconds * time_factor + extra_seconds;
  limits.memory_mib =
      static_cast<std::int64_t>(static_cast<double>(limits.memory_mib) * memory_factor + extra_mib);
  return limits;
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
      for (const auto& [key, value] : yaml_mapping(settings)) apply_setting(*language, key, value);
    }
  });
}

}  // namespace myosu::check
