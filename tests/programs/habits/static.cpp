// With no threads it is linked statically, and its runs borrow one process's memory. The input
// picks a habit, and the first line shows whatever an earlier run has left.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>

int small[4];
int set_at_start = 7;
char large[50'000'000];
thread_local int own;
int mmap;  // as a learner may name a map

int depth(int n) {
  volatile int frame[50] = {n};
  return n == 0 ? 0 : depth(n - 1) + (frame[0] > 0 ? 1 : 0);
}

// As many accepted programs do, it takes a new stack to hold zeros.
[[gnu::noinline]] int count_in_unset_array() {
  volatile int counts[100'000];
  counts[9] = counts[9] + 1;
  return counts[9];
}

int main() {
  std::string habit;
  std::cin >> habit;
  std::cout << ++small[1] << ++set_at_start << ++own << ++mmap << ++large[25'000'000] + 0
            << ++large[0] + 0 << rand() << (getenv("LEFT") != nullptr)
            << (signal(SIGFPE, SIG_IGN) == SIG_DFL) << std::ifstream("left").good() << 1.5 << "\n";
  std::cout << std::fixed;
  setenv("LEFT", "1", 1);
  if (habit == "exit") exit(3);
  if (habit == "unflushed") _exit(0);
  if (habit == "abort") abort();
  if (habit == "crash") raise(SIGSEGV);
  if (habit == "dev") std::cout << std::ifstream("/dev/stdin").rdbuf();
  if (habit == "close") fclose(stdout);
  if (habit == "file") std::ofstream("left") << 1;
  if (habit == "unset") std::cout << count_in_unset_array();
  if (habit == "deep") std::cout << depth(200'000);
  for (int i = 0; i < 3000 && habit == "heap"; ++i)
    std::cout << ++*static_cast<int*>(calloc(9, 99));
  if (habit == "hungry") memset(large, 1, sizeof large);
  if (habit == "child" && std::cout.flush() && fork() == 0) {
    setsid();
    usleep(500000);
    puts("left behind");
  }
}
