// A big array of zeros whose pages cost nothing until they are touched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace myosu {

/// Huge pages spare a random access its page-table walk, but make a sparse user pay for 2 MiB a
/// touch.
enum class Use : std::uint8_t { sparse, dense };

template <class T>
class Zeroed {
 public:
  Zeroed() = default;
  Zeroed(std::size_t size, Use use) : Zeroed(size, use, size) {}
  /// Only the first `cleared` items are zeros, and the rest wait for `clear`. That matters under
  /// WebAssembly, where calloc writes all that it returns.
  Zeroed(std::size_t size, Use use, std::size_t cleared) : size_(size) {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    const std::size_t bytes = size * sizeof(T);
    const bool huge = use == Use::dense && bytes >= huge_page;
    const std::size_t alignment = huge ? huge_page : alignof(T);
    std::size_t space = bytes + alignment;
    block_.reset(cleared == size ? std::calloc(space, 1) : std::malloc(space));
    void* start = block_.get();
    if (start == nullptr) throw std::bad_alloc();
    data_ = static_cast<T*>(std::align(alignment, bytes, start, space));
#ifdef __linux__
    if (huge) madvise(data_, bytes, MADV_HUGEPAGE);
#endif
    if (cleared < size) clear(0, cleared);
  }

  void clear(std::size_t from, std::size_t to) {
    std::memset(static_cast<void*>(data_ + from), 0, (to - from) * sizeof(T));
  }

  T& operator[](std::size_t i) const { return data_[i]; }
  [[nodiscard]] T* begin() const { return data_; }
  [[nodiscard]] T* end() const { return data_ + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };
  std::unique_ptr<void, Free> block_;
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace myosu
