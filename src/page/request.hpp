// From the page's request to the engine's. Both functions throw Error.
#pragma once

#include "check/driver/request.hpp"
#include "core/json.hpp"

namespace myosu::page {

/// The text of the problem's page. It is made from the clipboard's HTML, if that says as much.
std::string page_text_in(const Json& request);
/// The page, the samples and the limits, without the files.
problems::ProblemFiles problem_in(const Json& request);
/// Null if the request leaves it open.
const check::JudgeRules* judge_in(const Json& request);
/// It writes the files into the current folder.
check::CheckRequest check_request_in(const Json& request);

}  // namespace myosu::page
