// Any text as a problem's page. Each reading must be a file that parses, with nothing in it that a
// terminal would obey.
#include <cstdlib>

#include "check/spec/notation/parser.hpp"
#include "messages/sentence.hpp"
#include "support/pages.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (myosu::check::find_foreign_byte(text) != text.npos) return 0;
  for (const myosu::statement::Reading& reading : readings_from(page_from(text))) {
    const std::string file = reading.file(myosu::Language::korean);
    if (myosu::printable(file) != file) std::abort();
    myosu::format::parse_format("page", file);
  }
  return 0;
}
