#include "cli/saved_cases.hpp"

#include "check/driver/state_files.hpp"
#include "check/exec/build_cache.hpp"
#include "messages/statement.hpp"

namespace myosu::cli {

// An input and its answer are set aside together, so that their backups pair up too.
std::string save_case(const check::Finding& fault, const Path& stem, UserFiles& files) {
  const Path input = stem.string() + ".in";
  const Path answer = stem.string() + ".out";
  make_folder(stem.parent_path());
  if (!fault.test.answered || !file_holds(input, fault.all_inputs())) files.set_aside(answer);
  files.save(input, fault.all_inputs());
  if (fault.test.answered) files.save(answer, fault.test.expected);
  return input.string();
}

std::optional<std::string> keep_case(const check::Finding& fault) {
  constexpr std::size_t most_kept = 20;
  for (const Path& folder :
       {check::state_folder("counterexamples"), check::cache_folder("counterexamples")}) {
    try {
      if (folder.empty()) continue;
      const std::string stem = (folder / check::fingerprint_of(fault.all_inputs())).string();
      make_folder(folder);
      replace_file(stem + ".in", fault.all_inputs());
      if (fault.test.answered) {
        replace_file(stem + ".out", fault.test.expected);
      } else {
        std::filesystem::remove(stem + ".out");  // it would be another problem's
      }
      check::keep_latest(folder, ".in", most_kept);
      return stem + ".in";
    } catch (const std::runtime_error&) {
      continue;
    }
  }
  return {};  // the report then says how to save it elsewhere
}

std::string keep_page(const std::string& page) {
  constexpr std::size_t most_kept = 10;
  const Path folder = check::state_folder("pages");
  if (folder.empty()) fail(statement::text::no_place_for_page);
  const Path file = folder / (check::fingerprint_of(page) + ".txt");
  make_folder(folder);
  replace_file(file, page);
  check::keep_latest(folder, ".txt", most_kept);
  return file.string();
}

}  // namespace myosu::cli
