#include "check/problem/load/git_url.hpp"

#include <algorithm>

#include "check/input/text.hpp"

namespace myosu::problems {
namespace {

// Where the user and the password end, or npos. People do not escape a slash in a password, which
// then shows by a "port" that is no number.
std::size_t end_of_login(std::string_view rest) {
  const std::string_view authority = rest.substr(0, rest.find('/'));
  if (const std::size_t at = authority.rfind('@'); at != rest.npos) return at;
  const std::size_t colon = authority.find(':');
  const bool odd_port = colon != rest.npos && !authority.starts_with('[') &&
                        !check::is_integer(authority.substr(colon + 1));
  return odd_port ? rest.rfind('@') : rest.npos;
}

}  // namespace

GitUrl::GitUrl(const std::string& typed) : clean(typed) {
  const std::size_t slashes = typed.find("://");
  std::string scheme = slashes == typed.npos ? "" : typed.substr(0, slashes + 3);
  std::string rest = typed.substr(scheme.size());
  // Without a scheme it is [USER@]HOST:PATH, and the path may hold an at sign.
  const std::size_t at =
      scheme.empty() ? rest.substr(0, rest.find('/')).rfind('@') : end_of_login(rest);
  std::string user = at == rest.npos ? "" : rest.substr(0, at);
  if (at != rest.npos) rest.erase(0, at + 1);
  has_password = check::contains(user, ":");
  // ssh needs the user's name. Anywhere else a name may be a token.
  if (scheme.empty() || check::contains(scheme, "ssh")) {
    if (has_password) clean = scheme + user.substr(0, user.find(':')) + "@" + rest;
    return;
  }
  const bool web = scheme.starts_with("http");
  if (web) rest.resize(std::min(rest.find_first_of("?#"), rest.size()));
  clean = scheme + rest;
  if (!web || user.empty()) return;
  for (const auto& [sign, escaped] :
       {std::pair("/", "%2F"), {"@", "%40"}, {"?", "%3F"}, {"#", "%23"}, {"\n", "%0A"}})
    check::replace_all(user, sign, escaped);
  const std::string host = rest.substr(0, rest.find('/'));
  site = scheme + host;
  login = scheme + user + (has_password ? "@" : ":@") + host;
}

}  // namespace myosu::problems
