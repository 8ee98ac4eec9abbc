// What a check found, as text and as JSON.
#pragma once

#include "check/engine/finding.hpp"
#include "check/judges/judges.hpp"
#include "check/statement/reading.hpp"
#include "render/scene.hpp"

namespace myosu::check {

struct Report {
  Result result;
  RunLimits limits;
  std::optional<Comparison> comparison;  ///< unless a checker judged
  bool replayed = false;                 ///< one input was given, and there was no search
  bool fix_wanted = false;
  bool editable = false;  ///< the program's language has suspects
  std::string file;       ///< the program's
  Strings sandbox;        ///< what was barred
  std::vector<Sentence> notes;
  std::optional<render::Story> story;

  const JudgeRules* judge = &default_judge();
  bool judge_assumed = true;         ///< nothing has named it
  std::vector<Sentence> objections;  ///< why it would not take the program
  std::optional<Signature> signature;
  std::optional<statement::Reading> reading;
  bool fault_keeps_reading = false;
  bool fault_is_on_page = false;  ///< its input is one of the page's samples
  Strings unread;

  Strings draft_command;             ///< that drafts a format file
  Strings command;                   ///< that runs the same check again
  std::optional<std::string> saved;  ///< the file that holds the input
};

/// The three parts of the text, in the order in which they become known. Any may be empty.
std::string counterexample_to_text(const Report& report, const render::TextStyle& style);
std::string explanation_to_text(const Report& report, const render::TextStyle& style);
std::string location_to_text(const Report& report, const render::TextStyle& style);
std::string to_json(const Report& report, Language language);

}  // namespace myosu::check
