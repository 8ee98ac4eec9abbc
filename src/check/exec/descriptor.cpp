#include "check/exec/descriptor.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace myosu {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

bool read_all(int descriptor, void* data, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = read(descriptor, static_cast<char*>(data) + done, size - done);
    if (count == 0) errno = EPIPE;
    if (count <= 0 && errno != EINTR) return false;
    if (count > 0) done += count;
  }
  return true;
}

std::string read_to_end(int descriptor) {
  std::string bytes;
  std::array<char, 1 << 14> buffer;
  for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
    count = read(descriptor, buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), count);
  }
  return bytes;
}

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

}  // namespace myosu
