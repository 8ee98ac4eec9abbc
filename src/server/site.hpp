// The files of the page. They are read once, so no request ever names a path.
#pragma once

#include <map>

#include "check/exec/files.hpp"

namespace myosu::server {

struct SiteFile {
  std::string type;
  std::string content;
};
/// By their addresses within the site. The page itself has the empty one.
using Site = std::map<std::string, SiteFile, std::less<>>;

/// Where a package or a checkout has them, seen from the program.
Path site_beside(const Path& program);
/// Without the browser's engine and compilers. Throws Error.
Site read_site(const Path& folder);

}  // namespace myosu::server
