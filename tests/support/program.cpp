#include "support/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

std::string read_text(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) throw std::runtime_error("there is no " + path.string());
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

myosu::Json parse_json(const std::string& text) {
  myosu::Scanner in(text);
  return read_json(in);
}

std::filesystem::path in_source(const std::string& relative) {
  return std::filesystem::path(MYOSU_SOURCE_DIR) / relative;
}

Folder::Folder() {
  std::string pattern = std::filesystem::temp_directory_path() / "myosu-test-XXXXXX";
  path = mkdtemp(pattern.data());
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

std::string Folder::write(const std::string& name, const std::string& content) const {
  std::filesystem::create_directories((path / name).parent_path());
  std::ofstream(path / name) << content;
  return path / name;
}

Running::Running(const Strings& arguments, const Surroundings& surroundings) {
  const std::string input = streams_.write("in", surroundings.input);
  const std::string out = streams_.write("out", "");
  const std::string err = streams_.write("err", "");
  pid = fork();
  if (pid != 0) return;
  const std::string output = surroundings.output_file.empty() ? out : surroundings.output_file;
  dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
  dup2(open(output.c_str(), O_WRONLY), STDOUT_FILENO);
  dup2(open(err.c_str(), O_WRONLY), STDERR_FILENO);
  std::signal(SIGINT, SIG_DFL);
  setenv("LC_ALL", "C.UTF-8", 1);
  // All tests share it, since precompiling the same headers for each would take long.
  setenv("XDG_CACHE_HOME", MYOSU_PROGRAM "-test-cache", 1);
  setenv("XDG_STATE_HOME", (streams_.path / "state").c_str(), 1);
  setenv("XDG_DATA_HOME", (streams_.path / "data").c_str(), 1);
  Strings environment = surroundings.environment;
  for (std::string& setting : environment) putenv(setting.data());
  Strings words = arguments;
  const char* other =
      surroundings.program != nullptr ? surroundings.program : std::getenv("MYOSU_PROGRAM");
  words.insert(words.begin(), other != nullptr ? other : MYOSU_PROGRAM);
  if (surroundings.prepare) surroundings.prepare();
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execv(pointers[0], pointers.data());
  _exit(127);
}

Exit Running::wait() {
  int status = 0;
  waitpid(pid, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_text(streams_.path / "out"), read_text(streams_.path / "err")};
}

Exit myosu_run(const Strings& arguments, const std::string& input) {
  return Running(arguments, {input}).wait();
}

std::function<void()> with_limit(int resource, std::size_t value) {
  return [=] {
    const rlimit limit{value, value};
    setrlimit(resource, &limit);
  };
}
