// How text goes to the page.
#pragma once

#include <utf8.h>

#include "core/json_writer.hpp"
#include "messages/sentence.hpp"

namespace myosu::page {

/// A program may print any bytes.
inline std::string as_text(std::string_view bytes) { return utf8::replace_invalid(bytes); }

inline std::string shortened(std::string_view bytes, std::size_t most) {
  return as_text(bytes.substr(0, most)) + (bytes.size() > most ? "…" : "");
}

/// In both languages, so that the page can change its own.
inline void write_sentence(const Sentence& sentence, JsonWriter& out) {
  out.object([&] {
    out.field("en", as_text(sentence.english));
    out.field("ko", as_text(sentence.korean));
  });
}

inline void write_sentence(std::string_view key, const Sentence& sentence, JsonWriter& out) {
  write_sentence(sentence, out.key(key));
}

inline void write_sentences(std::string_view key, const std::vector<Sentence>& all,
                            JsonWriter& out) {
  out.key(key).list(all, [&](const Sentence& one) { write_sentence(one, out); });
}

}  // namespace myosu::page
