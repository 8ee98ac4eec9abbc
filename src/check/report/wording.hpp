// The words that the text and the JSON of a report share.
#pragma once

#include "check/report/report.hpp"

namespace myosu::check {

inline constexpr std::size_t most_input_lines = 16;

const char* name_of(Verdict verdict);
/// DIFFERS, if its input was guessed.
const char* verdict_of(const Finding& fault);
const char* name_of(Origin origin);
std::optional<std::string_view> name_of(Cause cause);

/// The cause in words, or a hint about the outputs. Empty if there is nothing to say.
Sentence message_of(const Finding& finding, const Report& report);
/// The verdict in words.
Sentence failure_of(const Finding& fault, const RunLimits& limits);
Sentence headline_of(const Finding& fault, const Report& report);
Sentence judge_line(const Report& report);
Sentence searched_by(const Coverage& coverage);
/// How a run that was not clean ended.
Sentence ending_of(const Usage& usage);
Sentence reason_of(const Suspect& suspect);
std::vector<Sentence> notes_of(const Report& report);

bool fits_screen(const std::string& input);
/// As a shell would take it.
std::string typed(const Strings& command);
/// For an input that is too long to type and could not be saved, the command saves it.
std::string replay_command(const Report& report);

}  // namespace myosu::check
