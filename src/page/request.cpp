#include "page/request.hpp"

#include "api/api.hpp"
#include "check/statement/page/html.hpp"
#include "core/numbers.hpp"
#include "messages/page.hpp"

namespace myosu::page {
namespace {

using namespace check;

std::optional<Path> laid(const Json& request, std::string_view key) {
  const Json* file = request.find(key);
  if (file == nullptr) return {};
  const std::string& name = file->at("name").text();
  if (!is_plain_file_name(name) || name.starts_with('-'))
    fail(say(text::bad_request, printable(name)));
  write_file(name, file->at("text").text());
  return name;
}

std::optional<double> number_at(const Json& request, std::string_view key) {
  constexpr double most = 1e6;
  const Json* typed = request.find(key);
  if (typed == nullptr) return {};
  const std::optional<double> number = parse_number<double>(typed->text());
  if (!number || *number < 0 || *number > most) fail(say(text::bad_request, key));
  return number;
}

void add_page(const Json& request, problems::ProblemFiles& parts) {
  const std::string pasted = page_text_in(request);
  if (is_blank(pasted)) return;
  const std::string& name = request.at("page").at("name").text();
  if (trimmed(pasted).starts_with('{') && contains(pasted, "\"tests\""))
    return problems::add_companion_problem(name, pasted, parts);
  const bool has_other_cases = !request.at("samples").list().empty() ||
                               request.find("format") != nullptr ||
                               request.find("generator") != nullptr;
  problems::add_statement(name, pasted, !has_other_cases, parts);
  if (const Json* mended = request.find("mended")) {
    for (const Json& line : mended->list())
      parts.mended.emplace(line.at("from").text(), line.at("to").text());
  }
}

}  // namespace

// An editor puts HTML on the clipboard too, in which only the colours are new.
std::string page_text_in(const Json& request) {
  const Json* page = request.find("page");
  if (page == nullptr) return "";
  const std::string& plain = page->at("text").text();
  const Json* html = page->find("html");
  if (html == nullptr) return plain;
  std::string richer = statement::text_of_html(html->text());
  const statement::Page own = statement::split_page(richer);
  const statement::Page other = statement::split_page(plain);
  const bool says_as_much =
      own.has_statement() && own.samples.size() + own.joined_samples.size() >=
                                 other.samples.size() + other.joined_samples.size();
  return says_as_much ? richer : plain;
}

problems::ProblemFiles problem_in(const Json& request) {
  problems::ProblemFiles parts{.own_reference = true};
  add_page(request, parts);
  for (const Json& sample : request.at("samples").list()) {
    parts.fixed.push_back({.input = sample.at("name").text(),
                           .text = Case{plain_lines(sample.at("input").text()),
                                        plain_lines(sample.at("output").text())}});
  }
  if (const auto seconds = number_at(request, "seconds")) parts.seconds = seconds;
  if (const auto mib = number_at(request, "memory"))
    parts.memory_mib = static_cast<std::int64_t>(*mib);
  return parts;
}

const JudgeRules* judge_in(const Json& request) {
  const Json* name = request.find("judge");
  const JudgeRules* judge = name != nullptr ? judge_named(name->text()) : nullptr;
  if (name != nullptr && judge == nullptr) fail(say(text::bad_request, printable(name->text())));
  return judge;
}

CheckRequest check_request_in(const Json& request) {
  CheckRequest own{.program = laid(request, "program").value_or(""),
                   .judge = judge_in(request),
                   .budget_seconds = number_at(request, "budget"),
                   .fix = true};
  if (const Json* game = request.find("game")) {
    own.game = &api::game_named(game->text());
  } else {
    own.problem = problem_in(request);
    own.problem.format = laid(request, "format");
    if (const auto reference = laid(request, "reference")) own.problem.references = {*reference};
    if (const auto generator = laid(request, "generator")) own.problem.generators = {*generator};
    own.tolerance = number_at(request, "tolerance");
    own.ignore_case = request.find("ignoreCase") != nullptr;
    own.unordered = request.find("anyOrder") != nullptr;
  }
  // A format settles whether a guessed input is legal.
  own.remembered.emplace();
  for (const Json& old : request.at("remembered").list()) {
    own.remembered->push_back({old.at("input").text(),
                               old.at("guessed").boolean() && !own.problem.format,
                               old.at("assumed").text()});
  }
  return own;
}

}  // namespace myosu::page
