// Collections of problem folders in testcase.ac's layout, and the user's list of them. These
// functions throw Error.
#pragma once

#include <vector>

#include "check/exec/files.hpp"

namespace myosu::problems {

struct Collection {
  std::string name;
  std::string source;  ///< a git URL without its secret, or a folder that is read in place
  bool cloned = false;

  [[nodiscard]] Path folder() const;
  [[nodiscard]] std::size_t count_problems() const;
};

/// In the order of their names.
std::vector<Collection> collections();
Collection collection_named(const std::string& name_or_source);
/// One that is already in the list stays as it is.
Collection add_collection(const std::string& source);
/// If the user `typed` its URL with a login, that is used for this one download.
void update_collection(const Collection& collection, const std::string& typed);
/// A folder that is read in place stays. A clone that holds the user's work is refused.
void remove_collection(const Collection& collection);

struct ProblemId {
  std::string site;  ///< empty for a bare number
  std::string number;
};

/// Of `1931`, `boj/1931`, or the address of a judge's page.
std::optional<ProblemId> parse_problem_id(std::string_view text);
/// Where git cannot make links, as on Windows, it writes each as a file that holds its target. This
/// gives the folder that such a file stands for, or else `path`.
Path linked_folder(const Path& path);
Path find_problem(const std::string& text);

}  // namespace myosu::problems
