// A shallow clone of a git repository. Nothing that the user has added to it or changed in it is
// ever lost. Its functions throw Error.
#pragma once

#include "check/exec/files.hpp"
#include "check/input/text.hpp"
#include "check/problem/load/git_url.hpp"

namespace myosu::problems {

class GitClone {
 public:
  GitClone(Path folder, GitUrl url) : folder_(std::move(folder)), url_(std::move(url)) {}

  /// Clones it, or brings it up to date. Refuses if that would lose a commit or a file.
  void update() const;
  /// Refuses if it holds the user's work.
  void remove() const;
  /// Takes `secret_url` out of git's own files.
  void forget(const std::string& secret_url) const;

 private:
  void clone() const;
  void download(const check::Strings& words) const;
  [[nodiscard]] check::Strings in_repository(const check::Strings& words) const;
  [[nodiscard]] std::string ask(const check::Strings& words) const;
  /// Those that lead to `tips` and were never fetched, a line each.
  [[nodiscard]] std::string own_commits(const char* tips) const;
  [[nodiscard]] std::string own_files() const;
  /// False if there is nothing at all in its place.
  [[nodiscard]] bool exists() const;

  Path folder_;
  GitUrl url_;
};

}  // namespace myosu::problems
