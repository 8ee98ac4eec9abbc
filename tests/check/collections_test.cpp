// Collections from git lose nothing of the user's, and keep no secret.
#include <gmock/gmock.h>
#include <poll.h>

#include <thread>

#include "check/exec/foreground.hpp"
#include "check/exec/platform.hpp"
#include "check/problem/load/git_url.hpp"
#include "support/loopback.hpp"
#include "support/program.hpp"

namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Collections : public testing::Test {
 protected:
  Folder folder;
  const fs::path clone = folder.path / "data/myosu/collections/clones/up";
  const std::string url = "file://" + (folder.path / "up").string();
  Strings environment{"XDG_DATA_HOME=" + (folder.path / "data").string(),
                      "HOME=" + folder.path.string(), "GIT_TERMINAL_PROMPT=0",
                      "no_proxy=127.0.0.1"};

  std::string git(const fs::path& where, Strings words) const {
    words.insert(words.begin(), {myosu::find_program({"git"}).value(), "-C", folder.path / where,
                                 "-c", "user.name=t", "-c", "user.email=t@example.com"});
    return myosu::check::run_in_foreground(words, {}).value();
  }
  void commit(const fs::path& where, const std::string& name, const std::string& text) const {
    folder.write(where / name, text);
    git(where, {"init", "-q"});
    git(where, {"add", "-f", name});
    git(where, {"commit", "-qm", "Add " + name});
  }
  Exit run(const Strings& words) const {
    return Running(words, {.environment = environment}).wait();
  }
  Exit problems(const std::string& command, const std::string& argument = "up") const {
    return run({"problems", command, argument});
  }
  void SetUp() override {
    commit("up", ".gitignore", "*.log\n");
    commit("up", "boj/1/1.in", "7\n");
    ASSERT_THAT(problems("add", url).out, HasSubstr("Problems: 1."));
  }
  void expect_no_file_with(const std::string& secret) const {
    for (const fs::path& file : fs::recursive_directory_iterator(folder.path / "data"))
      EXPECT_THAT(fs::is_directory(file) ? "" : read_text(file), Not(HasSubstr(secret))) << file;
  }
};

TEST_F(Collections, AreClonedUpdatedAndRemoved) {
  for (const std::string number : {"2", "3"}) {
    commit("up", "boj/" + number + "/1.in", "7\n");
    EXPECT_THAT(problems("update").out, HasSubstr("(problems: " + number + ")"));
  }
  EXPECT_EQ(problems("add", url + "-none").code, 2);
  EXPECT_EQ(problems("remove").code, 0);
  EXPECT_THAT(problems("list", "--json").out, Not(HasSubstr("up")));
  EXPECT_TRUE(fs::is_empty(clone.parent_path()));
}

TEST_F(Collections, RemoveNamesAddedChangedAndIgnoredFiles) {
  for (const char* name : {"boj/1/format.txt", "boj/1/1.in", "boj/1/메모.log"}) {
    folder.write(clone / name, "mine");
    const Exit refused = problems("remove");
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr(name));
    EXPECT_EQ(read_text(clone / name), "mine");
    fs::remove(clone / name);
  }
  EXPECT_EQ(problems("remove").code, 0);
}

TEST_F(Collections, RemoveNamesOtherBranchesAndStashes) {
  git(clone, {"checkout", "-qb", "mine"});
  commit(clone, "note", "mine");
  git(clone, {"checkout", "-q", "-"});
  EXPECT_THAT(problems("remove").err, HasSubstr("Add note"));
  git(clone, {"branch", "-D", "mine"});
  folder.write(clone / "boj/1/1.in", "8\n");
  git(clone, {"stash", "push", "-qm", "for later"});
  EXPECT_THAT(problems("remove").err, HasSubstr("for later"));
  fs::remove_all(clone);
  EXPECT_EQ(problems("remove").code, 0);
}

TEST_F(Collections, UpdateKeepsCommitsAndItsAdviceWorks) {
  commit(clone, "boj/1/format.txt", "N");
  const std::string head = git(clone, {"rev-parse", "HEAD"});
  commit("up", "boj/2/1.in", "7\n");
  const Exit refused = problems("update");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("Add boj/1/format.txt"), HasSubstr("pull --rebase")));
  EXPECT_EQ(git(clone, {"rev-parse", "HEAD"}), head);
  git(clone, {"pull", "-q", "--rebase"});
  EXPECT_TRUE(fs::exists(clone / "boj/2/1.in") && fs::exists(clone / "boj/1/format.txt"));
}

TEST_F(Collections, UpdateOverwritesNoFile) {
  folder.write(clone / "staged", "only in the index");
  git(clone, {"add", "staged"});
  fs::remove(clone / "staged");
  for (const std::string name : {"boj/1/format.txt", "boj/1/a.log", "boj/1/1.in"}) {
    folder.write(clone / name, "mine");
    commit("up", name, "theirs");
    EXPECT_THAT(problems("update").err, AllOf(HasSubstr("not updated"), HasSubstr(name)));
    EXPECT_EQ(read_text(clone / name), "mine");
    fs::remove(clone / name);
    EXPECT_EQ(problems("update").code, 0);
    EXPECT_EQ(read_text(clone / name), "theirs");
  }
  EXPECT_EQ(git(clone, {"show", ":staged"}), "only in the index");
}

TEST_F(Collections, APulledCommitIsNotTheUsersAndAHiddenEditIs) {
  commit("up", "boj/1/1.in", "8\n");
  git(clone, {"pull", "-q"});
  folder.write(clone / "boj/1/1.in", "mine");
  commit("up", "boj/1/1.in", "9\n");
  EXPECT_EQ(problems("update").out, "");
  git(clone, {"checkout", "-q", "."});
  EXPECT_EQ(problems("update").code, 0);
  git(clone, {"update-index", "--skip-worktree", "boj/1/1.in"});
  folder.write(clone / "boj/1/1.in", "mine");
  EXPECT_THAT(problems("remove").err, HasSubstr("boj/1/1.in"));
  EXPECT_THAT(run({"problems", "update", "up", "https://me:hunter2@h/r"}).err,
              Not(HasSubstr("hunter2")));
}

TEST_F(Collections, AFolderThatIsNoCloneStays) {
  commit("", "outer", "a repository further up");
  fs::remove_all(clone / ".git");
  for (const char* command : {"update", "remove"})
    EXPECT_THAT(problems(command).err, HasSubstr("left as it is"));
  fs::remove(clone / "../../up.json");
  EXPECT_THAT(problems("add", url).out, HasSubstr("Added up-2."));
  EXPECT_EQ(read_text(clone / "boj/1/1.in"), "7\n");
}

TEST_F(Collections, GitsVariablesAndHooksReachNothing) {
  commit("other", "work", "mine");
  git("other", {"remote", "add", "origin", url});
  const std::string head = git("other", {"rev-parse", "HEAD"});
  const std::string index = read_text(folder.path / "other/.git/index");
  fs::permissions(folder.write("hooks/post-checkout", "#!/bin/sh\n: > \"$HOME/hooked\""),
                  fs::perms::owner_all);
  folder.write(".gitconfig", "[core]\nhooksPath = ~/hooks\n");
  const std::string other = folder.path / "other";
  myosu::check::append(environment, {"GIT_DIR=" + other + "/.git", "GIT_WORK_TREE=" + other,
                                     "GIT_INDEX_FILE=" + other + "/.git/index"});
  commit("up", "boj/2/1.in", "7\n");
  EXPECT_THAT(problems("update").out, HasSubstr("(problems: 2)"));
  EXPECT_EQ(problems("remove").code + problems("add", url).code, 0);
  EXPECT_EQ(git("other", {"rev-parse", "HEAD"}), head);
  EXPECT_EQ(read_text(folder.path / "other/.git/index"), index);
  EXPECT_FALSE(fs::exists(folder.path / "hooked"));
}

TEST_F(Collections, ALinkOutOfACloneIsNotRead) {
  commit("up", "boj/1/correct.py", "print(input())");
  fs::create_symlink(folder.write("private", "hunter2\n"), folder.path / "up/boj/1/2.in");
  git("up", {"add", "."});
  git("up", {"commit", "-qm", "Add a link"});
  ASSERT_EQ(problems("update").code, 0);
  const Exit refused = run({"check", "1", folder.write("a.py", "print(7)")});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.out + refused.err, AllOf(HasSubstr("2.in"), Not(HasSubstr("hunter2"))));
}

// The server asks for a login, notes it, and then says that there is no such repository.
TEST_F(Collections, ALoginReachesTheServerAndNothingElse) {
  const Loopback server;
  std::string heard;
  std::jthread serving([&](const std::stop_token& stop) {
    for (pollfd event{server.socket, POLLIN, 0}; !stop.stop_requested();) {
      if (poll(&event, 1, 10) <= 0) continue;
      const int client = accept(server.socket, nullptr, nullptr);
      std::string request;
      for (char c = 0; !request.ends_with("\r\n\r\n") && read(client, &c, 1) == 1;) request += c;
      heard += request;
      dprintf(client, "HTTP/1.0 %s\r\nWWW-Authenticate: Basic realm=\"t\"\r\n\r\n",
              request.find("Authorization") == request.npos ? "401 Who" : "404 None");
      close(client);
    }
  });
  for (const std::string login : {"me:hunter2", "hunter2", "me:hunter2/$(x)"}) {
    const Exit failed = problems("add", "http://" + login + "@127.0.0.1:" + server.port + "/a.git");
    EXPECT_THAT(failed.out + failed.err, AllOf(HasSubstr("/a.git"), Not(HasSubstr("hunter2"))));
  }
  serving = {};
  EXPECT_THAT(heard, AllOf(HasSubstr("Basic bWU6aHVudGVyMg=="), HasSubstr("Basic aHVudGVyMjo="),
                           HasSubstr("Basic bWU6aHVudGVyMi8kKHgp")));
  expect_no_file_with("hunter2");
}

TEST_F(Collections, ASecretIsNeverStoredAndLeavesAListOfVersion1) {
  const std::string clean = "https://example.com/private.git";
  const std::string typed = "https://me:hunter2@example.com/private.git";
  folder.write(".gitconfig", "[url \"" + url + "\"]\ninsteadOf = " + clean + "\n");
  EXPECT_THAT(run({"problems", "add", typed, "--json"}).out, HasSubstr('"' + clean + '"'));
  EXPECT_EQ(problems("update", typed).code, 0);
  expect_no_file_with("hunter2");

  git(clone / "../private", {"remote", "set-url", "origin", typed});
  fs::copy(in_source("tests/stored/v1/private.json"), clone / "../../private.json",
           fs::copy_options::overwrite_existing);
  EXPECT_THAT(run({"problems", "list"}).out, HasSubstr("private  " + clean + "  (problems: 1)"));
  expect_no_file_with("hunter2");
  EXPECT_EQ(problems("update", "private").code, 0);
}

TEST(GitUrls, LoseTheirSecretsAndNothingElse) {
  for (const auto& [typed, clean] : {std::pair("https://a:b@h/r.git", "https://h/r.git"),
                                     {"https://token@h:8443/r", "https://h:8443/r"},
                                     {"https://a:p@ss@h/r", "https://h/r"},
                                     {"https://a:p/ss@h/r", "https://h/r"},
                                     {"https://h/r?private_token=x", "https://h/r"},
                                     {"ssh://git:pw@h/r", "ssh://git@h/r"},
                                     {"me:pw@h:r", "me@h:r"}})
    EXPECT_EQ(myosu::problems::GitUrl(typed).clean, clean);
  for (const char* url : {"https://h:8443/@me/r", "git@h:me/r.git", "ssh://git@h:22/r",
                          "http://[::1]:80/@r", "file:///a@b/c#d", "h:a/b@c"})
    EXPECT_EQ(myosu::problems::GitUrl(url).clean, url);
}

}  // namespace
