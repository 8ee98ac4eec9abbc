#include <iostream>
#include <iterator>
#include <numeric>

int main() { std::cout << std::accumulate(std::istream_iterator<int>(std::cin), {}, 0) << "\n"; }
