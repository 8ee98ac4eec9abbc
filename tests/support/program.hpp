// Runs the real program.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/json.hpp"

using Strings = std::vector<std::string>;

std::string read_text(const std::filesystem::path& path);
myosu::Json parse_json(const std::string& text);
std::filesystem::path in_source(const std::string& relative);

/// A folder that is removed with the object.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  ~Folder();
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& content) const;
  std::filesystem::path path;
};

struct Exit {
  int code = 0;  ///< 128 plus the signal, if one ended it
  std::string out;
  std::string err;
  [[nodiscard]] myosu::Json json() const { return parse_json(out); }
};

struct Surroundings {
  std::string input;
  std::string output_file;        ///< in place of capturing standard output
  Strings environment;            ///< NAME=value
  std::function<void()> prepare;  ///< runs in the new process
  const char* program = nullptr;  ///< in place of myosu
};

class Running {
 public:
  explicit Running(const Strings& arguments, const Surroundings& surroundings = {});
  Exit wait();
  pid_t pid;

 private:
  Folder streams_;
};

Exit myosu_run(const Strings& arguments, const std::string& input = "");
/// For `prepare`: lowers a hard limit.
std::function<void()> with_limit(int resource, std::size_t value);
