// Text for users. It is carried in both languages until it reaches the screen, so that no
// solver, reader or error needs to know which one is wanted.
#pragma once

#include <concepts>
#include <initializer_list>
#include <myosu/common.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace myosu {

/// A pattern with numbered blanks: `{0}`, `{1}`.
struct Phrase {
  std::string_view english;
  std::string_view korean;
  std::string_view english_on_page{};  ///< empty if they are the same there
  std::string_view korean_on_page{};
};

/// A page and the npm package have no flags that a message could name.
constexpr Phrase by_front_end(Phrase command_line, Phrase page) {
  return {command_line.english, command_line.korean, page.english, page.korean};
}
/// From now on this process answers a page, as one in a browser always does. Call it before a
/// second thread makes sentences.
void speak_to_page();

/// For what depends on where programs run.
constexpr Phrase by_machine([[maybe_unused]] Phrase computer, [[maybe_unused]] Phrase browser) {
#ifdef __EMSCRIPTEN__
  return browser;
#else
  return computer;
#endif
}

struct Sentence {
  std::string english;
  std::string korean;

  Sentence() = default;
  Sentence(Phrase phrase);
  Sentence(const std::string& text) : english(text), korean(text) {}
  Sentence(std::string_view text) : english(text), korean(text) {}
  Sentence(const char* text) : english(text), korean(text) {}
  Sentence(char letter) : english(1, letter), korean(1, letter) {}
  Sentence(std::integral auto number) : Sentence(std::to_string(number)) {}
  Sentence(Cell cell);

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::korean ? korean : english;
  }
  [[nodiscard]] bool empty() const { return english.empty(); }
  Sentence& operator+=(const Sentence& more);
};

Sentence fill(Phrase phrase, std::initializer_list<Sentence> blanks);

template <class... Blanks>
Sentence say(Phrase phrase, const Blanks&... blanks) {
  return fill(phrase, {Sentence(blanks)...});
}

/// Keeps the start and the end of a list that is longer than `most`.
Sentence join(const std::vector<Sentence>& items, std::string_view separator, std::size_t most);

Error to_error(const Sentence& sentence);
Sentence to_sentence(const Error& error);
[[noreturn]] void fail(const Sentence& sentence);

std::string decimal(double number, int places);
/// The columns that `text` takes in a terminal: two for each Hangul syllable.
int display_width(std::string_view text);
/// `text` with control characters and invalid UTF-8 made visible and harmless. Keeps line feeds.
std::string printable(std::string_view text);

}  // namespace myosu
