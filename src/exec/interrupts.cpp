#include "exec/interrupts.hpp"

#include <pthread.h>

namespace myosu::check {
namespace {

constexpr int wake_signal = SIGURG;  // harmless if it is left pending

}  // namespace

Interrupts::Interrupts() {
  sigemptyset(&awaited_);
  sigaddset(&awaited_, wake_signal);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&awaited_, number);
  }
  pthread_sigmask(SIG_BLOCK, &awaited_, &old_mask_);
  listener_ = std::thread([this] {
    int number = 0;
    if (sigwait(&awaited_, &number) == 0 && number != wake_signal) caught_ = number;
  });
}

Interrupts::~Interrupts() {
  pthread_kill(listener_.native_handle(), wake_signal);
  listener_.join();
  pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr);
  if (came()) std::raise(caught_);
}

}  // namespace myosu::check
