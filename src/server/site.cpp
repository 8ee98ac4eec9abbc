#include "server/site.hpp"

#include "check/input/text.hpp"
#include "messages/page.hpp"

namespace myosu::server {

Path site_beside(const Path& program) {
  const Path folder = program.parent_path();
  for (const char* place : {"page", "../share/myosu/page", "../web/site"}) {
    if (has_content(folder / place / "index.html")) return folder / place;
  }
  return folder / "page";
}

Site read_site(const Path& folder) {
  static const std::map<Path, std::string> types{{".js", "text/javascript; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"}};
  if (!has_content(folder / "index.html"))
    fail(say(page::text::no_page_files, printable(folder.string())));
  Site site{{"", {"text/html; charset=utf-8", read_file(folder / "index.html")}}};
  check::replace_all(site[""].content, R"(content="browser")", R"(content="server")");
  std::error_code absent;
  for (const Path& file : std::filesystem::directory_iterator(folder / "assets", absent)) {
    if (const auto type = types.find(file.extension()); type != types.end())
      site["assets/" + file.filename().string()] = {type->second, read_file(file)};
  }
  return site;
}

}  // namespace myosu::server
