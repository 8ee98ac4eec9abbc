#include "check/exec/interrupts.hpp"

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace myosu::check {
namespace {

constexpr int wake_signal = SIGURG;  // harmless if it is left pending

}  // namespace

struct Interrupts::State {
  sigset_t awaited{};
  sigset_t old_mask{};
  std::atomic<int> caught = 0;
  std::thread listener;
};

Interrupts::Interrupts() : state_(std::make_unique<State>()) {
  // macOS discards a signal whose action is to ignore it, even while a thread waits for it.
  struct sigaction wake{};
  wake.sa_handler = [](int) {};
  wake.sa_flags = SA_RESTART;
  sigaction(wake_signal, &wake, nullptr);
  sigemptyset(&state_->awaited);
  sigaddset(&state_->awaited, wake_signal);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&state_->awaited, number);
  }
  pthread_sigmask(SIG_BLOCK, &state_->awaited, &state_->old_mask);
  state_->listener = std::thread([this] {
    int number = 0;
    if (sigwait(&state_->awaited, &number) == 0 && number != wake_signal) state_->caught = number;
  });
}

Interrupts::~Interrupts() {
  pthread_kill(state_->listener.native_handle(), wake_signal);
  state_->listener.join();
  pthread_sigmask(SIG_SETMASK, &state_->old_mask, nullptr);
  if (came()) std::raise(state_->caught);
}

bool Interrupts::came() const { return state_->caught != 0; }

}  // namespace myosu::check
