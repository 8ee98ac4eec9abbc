#include "messages/sentence.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <utf8.h>

namespace myosu {
namespace {

#ifdef __EMSCRIPTEN__
bool speaks_to_page = true;
#else
bool speaks_to_page = false;
#endif

Phrase for_front_end(Phrase phrase) {
  return speaks_to_page && !phrase.english_on_page.empty()
             ? Phrase{phrase.english_on_page, phrase.korean_on_page}
             : phrase;
}

}  // namespace

void speak_to_page() { speaks_to_page = true; }

Sentence::Sentence(Phrase phrase)
    : english(for_front_end(phrase).english), korean(for_front_end(phrase).korean) {}

Sentence::Sentence(Cell cell) : Sentence(fmt::format("[{},{}]", cell.row, cell.col)) {}

Sentence& Sentence::operator+=(const Sentence& more) {
  english += more.english;
  korean += more.korean;
  return *this;
}

Sentence fill(Phrase phrase, std::initializer_list<Sentence> blanks) {
  const auto format = [&](std::string_view pattern, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Sentence& blank : blanks) store.push_back(std::string_view(blank.in(language)));
    return fmt::vformat(pattern, store);
  };
  Sentence sentence;
  sentence.english = format(for_front_end(phrase).english, Language::english);
  sentence.korean = format(for_front_end(phrase).korean, Language::korean);
  return sentence;
}

Sentence join(const std::vector<Sentence>& items, std::string_view separator, std::size_t most) {
  Sentence list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) list += separator;
    if (items.size() > most && i == most - most / 3) {
      list += "…";
      i = items.size() - most / 3 - 1;
    } else {
      list += items[i];
    }
  }
  return list;
}

Error to_error(const Sentence& sentence) { return {sentence.english, sentence.korean}; }

Sentence to_sentence(const Error& error) {
  return Phrase{error.message(Language::english), error.message(Language::korean)};
}

void fail(const Sentence& sentence) { throw to_error(sentence); }

std::string decimal(double number, int places) { return fmt::format("{:.{}f}", number, places); }

int display_width(std::string_view text) {
  // fmt measures text only to pad it, so count the padding.
  const std::size_t field = 2 * text.size();
  return static_cast<int>(field + text.size() - fmt::formatted_size("{:<{}}", text, field));
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(text))) {
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) ||
                         (code >= 0x202A && code <= 0x202E) || code == 0xFFFE || code == 0xFFFF;
    if (control && code != '\n' && code != '\t') {
      safe += fmt::format("<U+{:04X}>", static_cast<unsigned>(code));
    } else {
      utf8::append(code, safe);
    }
  }
  return safe;
}

}  // namespace myosu
