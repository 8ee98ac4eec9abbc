// Gives a layout the statement's own names, where the notation allows them.
#pragma once

#include <map>

#include "check/statement/ties/layout.hpp"

namespace myosu::statement {

class Renaming {
 public:
  explicit Renaming(const Layout& layout);

  /// A line of the notation. Quoted words and alphabets stay as they are.
  [[nodiscard]] std::string line(std::string_view old) const;

 private:
  std::map<std::string, std::string> names_;
  Strings lists_;  // as the `edges` of `edges[m](u, v)`, which are no variables
};

}  // namespace myosu::statement
