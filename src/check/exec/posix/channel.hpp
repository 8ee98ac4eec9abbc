// Bytes and open descriptors over a pair of Unix sockets. The functions throw std::system_error.
#pragma once

#include <optional>
#include <vector>

#include "check/exec/descriptor.hpp"

namespace myosu::check {

/// Both ends close at `execve`.
std::pair<Descriptor, Descriptor> socket_pair();
void send_with(int socket, std::string bytes, const std::vector<int>& descriptors);
/// Fills `data`. Returns nothing once the other end has closed.
std::optional<std::vector<Descriptor>> receive_with(int socket, void* data, std::size_t size);

std::string bytes_of_record(const auto& record) {
  return {reinterpret_cast<const char*>(&record), sizeof record};
}

}  // namespace myosu::check
