#include <iostream>
#include <random>

int main(int /*argc*/, char** argv) {
  std::mt19937 random(std::stoi(argv[1]));
  for (int i = 0; i < 8; ++i) std::cout << random() % 1000000 + 1 << (i < 7 ? " " : "\n");
}
