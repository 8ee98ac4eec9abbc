#include "check/problem/load/git_clone.hpp"

#include <algorithm>
#include <array>

#include "check/exec/foreground.hpp"
#include "check/exec/platform.hpp"
#include "check/languages/packages.hpp"
#include "messages/collections.hpp"
#include "messages/machine.hpp"

namespace myosu::problems {
namespace {

namespace fs = std::filesystem;
using check::Strings;

constexpr std::size_t most_lines_named = 12;

// Variables such as GIT_DIR and GIT_INDEX_FILE would point git at another repository. So of git's
// own variables, only those stay that say how to reach a server.
Strings git_environment() {
  constexpr std::array kept{"GIT_SSH",
                            "GIT_SSL_",
                            "GIT_ASKPASS=",
                            "GIT_PROXY_",
                            "GIT_EXEC_PATH=",
                            "GIT_TERMINAL_PROMPT=",
                            "GIT_CONFIG_GLOBAL=",
                            "GIT_CONFIG_NOSYSTEM="};
  Strings settings = os::environment();
  std::erase_if(settings, [&](const std::string& setting) {
    return setting.starts_with("GIT_") &&
           std::ranges::none_of(kept, [&](const char* name) { return setting.starts_with(name); });
  });
  return settings;
}

// The user's hooks are meant for their own repositories.
std::optional<std::string> run_git(const Strings& words, const Strings& settings = {}) {
  const std::optional<Path> git = find_program({"git"});
  if (!git) fail(say(check::text::missing_toolchain, "git", check::packages::git.command()));
  Strings command{git->string()};
  for (const char* setting : {"protocol.ext.allow=never", "core.hooksPath=/dev/null",
                              "core.fsmonitor=", "core.quotePath=false"})
    check::append(command, {"-c", setting});
  check::append(command, words);
  Strings environment = settings;
  check::append(environment, git_environment());
  return check::run_in_foreground(command, environment);
}

}  // namespace

// The login reaches git as a credential from the environment, so it is in no command line, no
// message and no file. The empty helper stops the user's own helpers from storing it.
void GitClone::download(const Strings& words) const {
  if (!url_.login.empty()) {
    Strings with_login{
        "-c", "credential.helper=", "-c",
        "credential." + url_.site + R"(.helper=!printf 'url=%s\n' "$MYOSU_LOGIN"; :)"};
    check::append(with_login, words);
    if (run_git(with_login, {"MYOSU_LOGIN=" + url_.login})) return;
  }
  // A name without a password may be no token, and git then asks for the password.
  if ((url_.has_password && !url_.login.empty()) || !run_git(words))
    fail(say(check::text::git_failed, printable(url_.clean)));
}

// With these, git never takes a repository further up for this one.
Strings GitClone::in_repository(const Strings& words) const {
  Strings all{"-C", folder_.string(), "--git-dir=.git", "--work-tree=."};
  check::append(all, words);
  return all;
}

std::string GitClone::ask(const Strings& words) const {
  std::optional<std::string> answer = run_git(in_repository(words));
  if (!answer) fail(say(check::text::broken_clone, printable(folder_.string())));
  return std::move(*answer);
}

// Each commit that a shallow fetch has brought is listed in .git/shallow.
std::string GitClone::own_commits(const char* tips) const {
  Strings words{"rev-list", "--oneline", tips, "--not", "--remotes"};
  if (const Path shallow = folder_ / ".git" / "shallow"; fs::exists(shallow)) {
    const std::string fetched = read_file(shallow);
    for (const std::string_view commit : check::tokens_of(fetched)) words.emplace_back(commit);
  }
  return ask(words);
}

std::string GitClone::own_files() const {
  constexpr std::size_t status_columns = 3;
  const std::string status = ask({"status", "--porcelain", "--untracked-files=all", "--ignored"});
  std::string names;
  for (const std::string_view line : check::lines_of(status)) {
    const bool only_deleted = line.starts_with(" D") || line.starts_with("D ");
    if (!only_deleted) names.append(line.substr(status_columns)).append("\n");
  }
  // `status` passes over the files that git was told to take for unchanged.
  const std::string tracked = ask({"ls-files", "-v"});
  for (const std::string_view line : check::lines_of(tracked)) {
    if (line[0] != 'H' && fs::exists(folder_ / line.substr(2)))
      names.append(line.substr(2)).append("\n");
  }
  return names;
}

bool GitClone::exists() const { return fs::exists(folder_) && !fs::is_empty(folder_); }

// A clone that is cut short leaves no half of a collection behind.
void GitClone::clone() const {
  make_folder(folder_.parent_path());
  std::error_code error;
  const Path draft = os::new_folder(folder_.parent_path() / ".part-", error);
  if (error) throw fs::filesystem_error("", folder_.parent_path(), error);
  try {
    download({"clone", "--depth=1", "--template=", "--", url_.clean, draft.string()});
    fs::remove(folder_, error);  // only if it is empty
    fs::rename(draft, folder_);
  } catch (...) {
    remove_tree(draft);
    throw;
  }
}

// Unlike `reset`, `checkout` keeps what is staged, and can be told to spare ignored files.
void GitClone::update() const {
  if (!exists()) return clone();
  const std::string name = printable(folder_.string());
  if (const std::string commits = own_commits("HEAD"); !commits.empty())
    fail(say(check::text::update_loses_commits, name, check::excerpt(commits, most_lines_named)));
  // The fetch cuts the history, after which nothing else would show that this commit is not ours.
  std::ignore = ask({"update-ref", "refs/remotes/myosu/fetched", "HEAD"});
  download(in_repository({"fetch", "--depth=1"}));
  const std::string branch = check::trimmed_lines(ask({"rev-parse", "--abbrev-ref", "HEAD"}));
  Strings checkout{"checkout", "--quiet", "--no-overwrite-ignore"};
  if (branch != "HEAD") check::append(checkout, {"-B", branch});
  check::append(checkout, {"FETCH_HEAD", "--"});
  if (!run_git(in_repository(checkout)))
    fail(say(check::text::update_loses_files, name, check::excerpt(own_files(), most_lines_named)));
}

void GitClone::remove() const {
  const std::string name = printable(folder_.string());
  if (const std::string work = exists() ? own_files() + own_commits("--all") : ""; !work.empty())
    fail(say(check::text::remove_loses_work, name, check::excerpt(work, most_lines_named)));
  remove_tree(folder_);
  if (fs::exists(folder_)) fail(say(check::text::cannot_delete, name));
}

void GitClone::forget(const std::string& secret_url) const {
  const Path own = folder_ / ".git";
  if (!fs::exists(own / "config")) return;
  if (check::contains(read_file(own / "config"), secret_url))
    std::ignore = ask({"remote", "set-url", "origin", url_.clean});
  // Older versions of git also wrote it into their logs.
  std::error_code no_logs;
  for (const Path& log : fs::recursive_directory_iterator(own / "logs", no_logs)) {
    if (!fs::is_regular_file(log)) continue;
    std::string text = read_file(log);
    check::replace_all(text, secret_url, url_.clean);
    write_file(log, text);
  }
}

}  // namespace myosu::problems
