// The input picks a habit.
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <thread>

int runs;
std::string habit = [] {
  std::string word;
  std::cin >> word;
  return word;
}();
struct Last {
  ~Last() { std::cout << "last\n"; }
} last;

int main() {
  std::cout << ++runs << std::ifstream("left").good() << "\n";
  if (habit == "exit") exit(3);
  if (habit == "_exit") _exit(0);
  if (habit == "abort") abort();
  if (habit == "dev") std::cout << std::ifstream("/dev/stdin").rdbuf();
  if (habit == "thread") std::thread([] { puts("thread"); }).join();
  if (habit == "state") std::ofstream("left") << 1;
  if (habit == "child" && std::cout.flush() && fork() == 0) {
    setsid();
    usleep(500000);
    puts("left behind");
  }
}
