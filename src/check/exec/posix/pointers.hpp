// Lists of strings as `execve` wants them.
#pragma once

#include "check/input/text.hpp"

namespace myosu::check {

/// They point into `words`, and end with a null pointer.
inline std::vector<char*> pointers_to(const Strings& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace myosu::check
