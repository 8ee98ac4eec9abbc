#include "check/exec/interrupts.hpp"

#include <atomic>

#include "check/exec/windows/win32.hpp"

namespace myosu::check {
namespace {

std::atomic<bool> interrupted = false;

// When the console is closed, the process ends as soon as this returns.
BOOL WINAPI on_interrupt(DWORD event) {
  interrupted = true;
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

struct Interrupts::State {};

Interrupts::Interrupts() { SetConsoleCtrlHandler(on_interrupt, TRUE); }

Interrupts::~Interrupts() {
  SetConsoleCtrlHandler(on_interrupt, FALSE);
  if (came()) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool Interrupts::came() const { return interrupted; }

}  // namespace myosu::check
