#include "page/commands.hpp"

#include "check/problem/assembly.hpp"
#include "check/problem/helpers/helper_builder.hpp"
#include "check/spec/model/input.hpp"
#include "core/target.hpp"
#include "messages/browser.hpp"
#include "messages/check.hpp"
#include "messages/format.hpp"
#include "page/reading.hpp"
#include "page/report.hpp"
#include "page/request.hpp"

namespace myosu::page {
namespace {

using namespace check;

std::string drafted(const Json& request) {
  const auto [reading, draft] = draft_alone(problem_in(request));
  if (!reading && !draft) fail(format::text::no_draft);
  Sentence file;
  file.english = reading ? reading->file(Language::english) : file_for(*draft, Language::english);
  file.korean = reading ? reading->file(Language::korean) : file_for(*draft, Language::korean);
  return json_object([&](JsonWriter& out) { write_sentence("draft", file, out); });
}

// A sample that does not fit is a mistake too.
std::string linted(const Json& request) {
  const Json& file = request.at("format");
  const auto format = problems::format_in(file.at("name").text(), file.at("text").text());
  for (const problems::ProblemFiles::Fixed& sample : problem_in(request).fixed) {
    if (const auto objection = format::objection_to(*format, supplied_from(sample).input()))
      fail(say(check::text::breaks_format, printable(sample.input.string()), *objection));
  }
  return "{}";
}

std::string replied(std::string_view json, const std::function<std::string(const Json&)>& command) {
  return with_failures_as_reply([&] {
    Scanner in(json);
    return command(read_json(in));
  });
}

}  // namespace

std::string with_failures_as_reply(const std::function<std::string()>& command) {
  const auto stopped = [](const Sentence& why, bool machines) {
    return json_object([&](JsonWriter& out) {
      write_sentence("error", why, out);
      out.field("browsers", machines && in_browser);
    });
  };
  try {
    return command();
  } catch (const Cancelled&) {
    return "{}";
  } catch (const HelperError& error) {
    return stopped(error.why(), false);
  } catch (const MachineError& error) {
    return stopped(error.why(), true);
  } catch (const Error& error) {
    return stopped(to_sentence(error), false);
  } catch (const std::exception& error) {
    const Sentence what = printable(error.what());
    return stopped(in_browser ? say(check::text::browser_fails, what) : what, true);
  }
}

std::string answer(std::string_view command, std::string_view request) {
  return replied(request, command == "read" ? page_reading : command == "draft" ? drafted : linted);
}

std::string run_check(std::string_view request, const Runtime& runtime, const Listener& listener,
                      const JudgeRules* judge) {
  return replied(request, [&](const Json& asked) {
    CheckRequest own = check_request_in(asked);
    if (own.judge == nullptr) own.judge = judge;
    const SourceLanguage* language = runtime.languages.of(own.program);
    const Json* format = asked.find("format");
    const Setting setting{in_browser && language != nullptr && language->toolchain->native,
                          format != nullptr ? format->at("text").text() : ""};
    own.show = listener.show;
    own.located = [&](const Report& report) { listener.found(page_report(report, setting)); };
    own.searched = own.located;
    return page_report(check_program(own, runtime), setting);
  });
}

}  // namespace myosu::page
