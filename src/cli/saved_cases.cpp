#include "cli/saved_cases.hpp"

#include <map>

namespace myosu::cli {

std::string save_case(const check::Finding& fault, const Path& stem) {
  const std::string name = stem;
  make_folder(stem.parent_path());
  write_file(name + ".in", fault.all_inputs());
  if (fault.test.answered) {
    write_file(name + ".out", fault.test.expected);
  } else {
    remove_tree(name + ".out");  // it would be another case's
  }
  return name + ".in";
}

std::optional<std::string> keep_case(const check::Finding& fault) {
  constexpr std::size_t most_kept = 20;
  const Path folder = users_folder("XDG_STATE_HOME", ".local/state", "counterexamples");
  if (folder.empty()) return {};
  try {
    const std::string input = save_case(
        fault,
        folder / std::to_string(std::hash<std::string>()(fault.all_inputs()) % 1'000'000'007));
    std::multimap<std::filesystem::file_time_type, Path> by_age;
    for (const Path& file : std::filesystem::directory_iterator(folder)) {
      std::error_code gone;  // another check may be tidying too
      if (file.extension() == ".in" && file != input)
        by_age.emplace(last_write_time(file, gone), file);
    }
    for (; by_age.size() >= most_kept; by_age.erase(by_age.begin())) {
      Path& oldest = by_age.begin()->second;
      remove_tree(oldest);
      remove_tree(oldest.replace_extension(".out"));
    }
    return input;
  } catch (const std::runtime_error&) {
    return {};  // the report then says how to save it elsewhere
  }
}

}  // namespace myosu::cli
