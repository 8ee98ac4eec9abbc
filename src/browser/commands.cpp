// What the page asks of the engine. web/page/check/report.ts has the requests and the replies.
#include <emscripten/bind.h>

#include "api/api.hpp"
#include "browser/browser_machine.hpp"
#include "browser/page_report.hpp"
#include "check/driver/driver.hpp"
#include "check/problem/assembly.hpp"
#include "check/problem/helpers/helper_builder.hpp"
#include "check/spec/model/input.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"
#include "messages/browser.hpp"
#include "messages/check.hpp"
#include "messages/format.hpp"

namespace myosu::check {
namespace {

using emscripten::val;

// In the current folder, so that messages name it as the page does.
std::optional<Path> laid(const Json& request, std::string_view key) {
  const Json* file = request.find(key);
  if (file == nullptr) return {};
  write_file(file->at("name").text(), file->at("text").text());
  return file->at("name").text();
}

std::optional<double> number_at(const Json& request, std::string_view key) {
  const Json* number = request.find(key);
  return number != nullptr ? parse_number<double>(number->text()) : std::nullopt;
}

problems::ProblemFiles parts_of(const Json& request) {
  problems::ProblemFiles parts{.own_reference = true, .format = laid(request, "format")};
  if (const auto reference = laid(request, "reference")) parts.references = {*reference};
  if (const auto generator = laid(request, "generator")) parts.generators = {*generator};
  for (const Json& sample : request.at("samples").list()) {
    parts.fixed.push_back({.input = sample.at("name").text(),
                           .text = Case{plain_lines(sample.at("input").text()),
                                        plain_lines(sample.at("output").text())}});
  }
  parts.seconds = number_at(request, "seconds");
  if (const auto mib = number_at(request, "memory"))
    parts.memory_mib = static_cast<std::int64_t>(*mib);
  parts.comparison.tolerance = number_at(request, "tolerance");
  parts.comparison.ignore_case = request.find("ignoreCase") != nullptr;
  return parts;
}

CheckRequest request_of(const Json& asked, const val& host) {
  CheckRequest request{.program = laid(asked, "program").value(),
                       .budget_seconds = number_at(asked, "budget")};
  if (const Json* game = asked.find("game")) {
    request.game = &api::game_named(game->text());
  } else {
    request.problem = parts_of(asked);
  }
  request.remembered.emplace();
  for (const Json& old : asked.at("remembered").list())
    request.remembered->push_back(
        {old.at("input").text(), old.at("guessed").boolean(), old.at("assumed").text()});
  request.show = [host](const Status& status) {
    host.call<void>("show", static_cast<int>(status.phase), status.done, status.cases_run);
  };
  return request;
}

std::string check_in_page(const Json& asked, const val& host) {
  Languages languages;
  for (const char* name : {"c", "cpp"}) languages.at(name).standards = {"prelude", "bare"};
  BrowserMachine machine(host);
  ProgramBuilder programs(machine);
  CheckRequest request = request_of(asked, host);
  const SourceLanguage* language = languages.of(request.program);
  const bool compiled = language != nullptr && language->toolchain->native;
  request.searched = [&](const Report& report) {
    host.call<void>("searched", page_report(report, compiled));
  };
  return page_report(check_program(request, {languages, programs, machine, machine}), compiled);
}

std::string draft_in_page(const Json& request) {
  const std::optional<format::Draft> draft = draft_alone(parts_of(request)).draft;
  if (!draft) fail(format::text::no_draft);
  return json_object([&](JsonWriter& out) {
    Sentence file;
    file.english = file_for(*draft, Language::english);
    file.korean = file_for(*draft, Language::korean);
    write_sentence("draft", file, out);
  });
}

// A sample that does not fit is a mistake too.
std::string lint_in_page(const Json& request) {
  const problems::ProblemFiles parts = parts_of(request);
  const auto format = problems::read_format(parts.format.value());
  for (const problems::ProblemFiles::Fixed& sample : parts.fixed) {
    if (const auto objection = format::objection_to(*format, sample.text.value().input))
      fail(say(text::breaks_format, sample.input.string(), *objection));
  }
  return "{}";
}

std::string respond(const std::string& command, const std::string& json, const val& host) {
  const auto stopped = [](const Sentence& why, bool machines) {
    return json_object([&](JsonWriter& out) {
      write_sentence("error", why, out);
      out.field("browsers", machines);
    });
  };
  try {
    Scanner in(json);
    const Json request = read_json(in);
    if (command == "draft") return draft_in_page(request);
    return command == "lint" ? lint_in_page(request) : check_in_page(request, host);
  } catch (const Cancelled&) {
    return "{}";
  } catch (const HelperError& error) {
    return stopped(error.why(), false);
  } catch (const MachineError& error) {
    return stopped(error.why(), true);
  } catch (const Error& error) {
    return stopped(to_sentence(error), false);
  } catch (const std::exception& error) {
    return stopped(say(text::browser_fails, error.what()), true);
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) { emscripten::function("respond", &respond); }

}  // namespace myosu::check
