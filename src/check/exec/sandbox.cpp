#include "check/exec/sandbox.hpp"

#include <array>

#include "messages/sandbox.hpp"

namespace myosu::check {
namespace {

struct Bar {
  bool Barred::* flag;
  const char* name;
  Phrase action;
};

constexpr std::array bars{Bar{&Barred::write, "write", text::changing_files},
                          Bar{&Barred::read, "read", text::reading_files},
                          Bar{&Barred::network, "network", text::using_network},
                          Bar{&Barred::signals, "signals", text::signalling}};

}  // namespace

Strings Barred::names() const {
  Strings names;
  for (const Bar& bar : bars) {
    if (this->*bar.flag) names.emplace_back(bar.name);
  }
  return names;
}

Sentence Barred::gaps() const {
  std::vector<Sentence> actions;
  for (const Bar& bar : bars) {
    if (!(this->*bar.flag)) actions.emplace_back(bar.action);
  }
  return actions.empty() ? Sentence() : say(text::not_barred, join(actions, ", ", actions.size()));
}

}  // namespace myosu::check
