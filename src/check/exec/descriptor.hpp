// An open file descriptor that closes with its owner.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace myosu {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_ = -1;
};

/// These two go on after a signal. False, with errno set, if not all could be done.
bool write_all(int descriptor, std::string_view bytes);
bool read_all(int descriptor, void* data, std::size_t size);
/// Until the end of the file, or an error.
std::string read_to_end(int descriptor);

/// Returns `result`, or throws std::system_error from errno if it is negative.
int checked(int result);

}  // namespace myosu
