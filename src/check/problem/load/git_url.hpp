// A git URL, split into what may be stored and shown, and its secret.
#pragma once

#include <string>

namespace myosu::problems {

struct GitUrl {
  explicit GitUrl(const std::string& typed);

  std::string clean;  ///< without a password, a token or a query
  /// For HTTP, "SCHEME://HOST" and "SCHEME://USER:PASSWORD@HOST". Empty if no login was given.
  std::string site;
  std::string login;
  bool has_password = false;
};

}  // namespace myosu::problems
