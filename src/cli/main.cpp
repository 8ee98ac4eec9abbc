#include <cstdlib>
#include <thread>

#include "check/engine/errors.hpp"
#include "check/exec/platform.hpp"
#include "cli/arguments.hpp"
#include "cli/terminal.hpp"

namespace myosu::cli {
namespace {

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') {
      return std::string_view(value).starts_with("ko") &&
                     !std::string_view(value).starts_with("kok")
                 ? Language::korean
                 : Language::english;
    }
  }
  return os::prefers_korean() ? Language::korean : Language::english;
}

// The help and the errors of parsing need it before there is a parse.
Language chosen_language(const std::vector<std::string>& words) {
  for (std::size_t i = 1; i < words.size() && words[i] != "--"; ++i) {
    const bool is_value = words[i - 1] == "--lang";
    if (words[i] == (is_value ? "ko" : "--lang=ko")) return Language::korean;
    if (words[i] == (is_value ? "en" : "--lang=en")) return Language::english;
  }
  return locale_language();
}

}  // namespace
}  // namespace myosu::cli

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only reporting can throw
  using namespace myosu;
  os::prepare_standard_streams();
  cli::Options options{.check = {.typed = {argv, argv + argc}}};
  options.language = cli::chosen_language(options.check.typed);
  options.limits.threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  try {
    return cli::run_command_line(options);
  } catch (const Error& error) {
    cli::print_error(to_sentence(error), options.language);
  } catch (const check::CheckFailure& failure) {
    cli::print_error(failure.why(), options.language);
  } catch (const std::bad_alloc&) {
    cli::print_error(msg::out_of_memory, options.language);
  } catch (const std::exception& error) {
    cli::print_error(printable(error.what()), options.language);
  }
  return cli::bad_input;
}
