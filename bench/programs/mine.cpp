#include <iostream>

int main() {
  int total = 0;
  for (int number = 0; std::cin >> number;) total += number;
  std::cout << total << "\n";
}
