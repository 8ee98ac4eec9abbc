// The engine's machine, scheduler and clock in a page. `host` is web/page/check/host.ts.
#pragma once

#include <emscripten/val.h>

#include "check/exec/machine.hpp"

namespace myosu::check {

class BrowserMachine final : public Machine, public Scheduler, public Clock {
 public:
  explicit BrowserMachine(emscripten::val host);
  BrowserMachine(const BrowserMachine&) = delete;
  BrowserMachine& operator=(const BrowserMachine&) = delete;
  ~BrowserMachine() override { remove_tree(scratch_); }

  [[nodiscard]] const Path& scratch() const override { return scratch_; }
  /// Nothing can be refused, since the user's files are not there at all.
  [[nodiscard]] Barred barred() const override { return {}; }
  std::unique_ptr<Runner> runner_for(Command cold, std::optional<Command> server) override;
  [[nodiscard]] Sentence explain(const Sentence& what) const override;

  /// One job at a time.
  std::optional<std::size_t> first_hit(std::size_t begin, std::size_t end, const Job& job,
                                       const std::function<bool()>& stop) override;
  Worker exclusive() override;

  [[nodiscard]] double now() const override { return host_.call<double>("now"); }

 private:
  emscripten::val host_;
  Path scratch_;
};

}  // namespace myosu::check
