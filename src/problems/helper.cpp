#include "problems/helper.hpp"

#include <csignal>

#include "check/report.hpp"
#include "messages/check.hpp"

namespace myosu::problems {

using namespace check;

void blame(Phrase role, const Path& file, const Sentence& what, const std::string& said,
           const std::string& input) {
  Sentence message =
      say(text::part_fault, role, printable(file.string()), what,
          input.empty() ? Sentence(excerpt(said, 16))
                        : say(text::on_input, excerpt(said, 16), excerpt(input, 10)));
  message.english.pop_back();
  message.korean.pop_back();
  fail(message);
}

void Helper::build(BuildOptions options, const Path& folder, Worker& worker) {
  options.helper = true;
  try {
    program = check::build(source, options, folder, worker);
  } catch (const CompileError& error) {
    const std::string said = error.what();
    if (said.find("testlib.h: No such file") != std::string::npos ||
        said.find("'testlib.h' file not found") != std::string::npos) {
      fail(say(text::no_testlib, printable(source.path.string())));
    }
    blame(role, source.path, text::does_not_compile, said);
  }
}

Run Helper::run(const Words& arguments, std::string_view input, Worker& worker) const {
  Words words = program.command(limits);
  words.insert(words.end(), arguments.begin(), arguments.end());
  return worker.run(words, input, limits);
}

// A failed assertion is a way of saying no. Any other signal or uncaught exception is not.
bool Helper::approves(const Run& run, const std::string& input) const {
  const auto said = [&](const char* words) { return run.err.find(words) != std::string::npos; };
  const bool uncaught = said("Traceback (most") || said("Exception in thread") || said("\n    at ");
  const bool refused = said("Assertion") || (run.usage.end == Usage::End::exited && !uncaught);
  if (!refused) blame_for(run, input);
  return run.usage.clean();
}

void Helper::blame_for(const Run& run, const std::string& input) const {
  blame(role, source.path, ending_of(run.usage), program.in_users_terms(run.err), input);
}

}  // namespace myosu::problems
