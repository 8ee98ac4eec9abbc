// Union-find, tuned for arrays far larger than the cache.
#pragma once

#include <myosu/sets.hpp>
#include <span>
#include <utility>

#include "core/zeroed.hpp"

namespace myosu::sets {

class Partition {
 public:
  /// `operations` is how many to expect. With few, only the pages that they touch are paid for.
  Partition(int n, std::int64_t operations)
      : link_(static_cast<std::size_t>(n) + 1, operations > n / 512 ? Use::dense : Use::sparse) {}

  /// Returns whether `a` and `b` shared a set before.
  bool apply(Operation operation) {
    int a = root(operation.a);
    int b = root(operation.b);
    if (a == b) return true;
    if (!operation.query) {
      if (link_[a] < link_[b]) std::swap(a, b);
      link_[a] += link_[b] + 1;
      link_[b] = ~a;
    }
    return false;
  }

  /// Applies operations in order and calls `answer(bool)` for each query. Nearly all the time goes
  /// to cache misses, so the elements of later operations, and then their parents, are fetched
  /// while the earlier ones run.
  void run(std::span<const Operation> operations, const auto& answer) {
    constexpr std::size_t ahead = 16;
    for (std::size_t i = 0; i < operations.size(); ++i) {
      if (i + 3 * ahead < operations.size()) {
        fetch(operations[i + 3 * ahead], [](int x) { return x; });
        fetch(operations[i + 2 * ahead], [&](int x) { return up(x); });
        fetch(operations[i + ahead], [&](int x) { return up(up(x)); });
      }
      const bool together = apply(operations[i]);
      if (operations[i].query) answer(together);
    }
  }

 private:
  // The parent, or `x` itself at a root, without a branch to mispredict.
  [[nodiscard]] int up(int x) const {
    const int link = link_[x];
    const int is_child = link >> 31;
    return (~link & is_child) | (x & ~is_child);
  }
  // g++ drops a call that does nothing but prefetch, unless it is inlined first.
  [[gnu::always_inline]] void fetch(const Operation& operation, const auto& ancestor) const {
    __builtin_prefetch(&link_[ancestor(operation.a)]);
    __builtin_prefetch(&link_[ancestor(operation.b)]);
  }
  int root(int x) {
    int top = up(up(x));
    if (link_[top] < 0) [[unlikely]] {
      while (link_[top] < 0) top = ~link_[top];
      while (x != top) x = ~std::exchange(link_[x], ~top);
    }
    return top;
  }

  // The complement of the parent, or at a root its set's size less one. So zeros are singletons.
  Zeroed<std::int32_t> link_;
};

}  // namespace myosu::sets
