#include "check/exec/posix/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "check/exec/posix/system.hpp"

namespace myosu::check {

Streams::Streams() : input_(os::unnamed_file()) {
  for (const Output* output : {&out_, &err_})
    checked(fcntl(output->pipe.read_end.get(), F_SETFL, O_NONBLOCK));
}

std::vector<int> Streams::descriptors() const {
  return {input_.get(), out_.pipe.write_end.get(), err_.pipe.write_end.get()};
}

void Streams::reset(std::string_view input, std::int64_t output_mib) {
  lseek(input_.get(), 0, SEEK_SET);
  checked(write_all(input_.get(), input) ? ftruncate(input_.get(), std::ssize(input)) : -1);
  lseek(input_.get(), 0, SEEK_SET);
  for (Output* output : {&out_, &err_}) output->kept = {output->kept.only_ends};
  most_bytes_ = output_mib << 20;
  flooded_ = false;
}

void Streams::drain(Output& output) {
  std::array<char, 1 << 16> buffer;
  for (ssize_t count = buffer.size(); count == std::ssize(buffer) && !flooded_;) {
    count = read(output.pipe.read_end.get(), buffer.data(), buffer.size());
    if (count <= 0) return;
    output.kept.add({buffer.data(), static_cast<std::size_t>(count)});
    flooded_ = output.kept.bytes > most_bytes_;
  }
}

std::optional<std::size_t> Streams::drain_until(std::initializer_list<int> others) {
  // A quick run's output waits in the pipes, which saves waking up for it.
  constexpr int quiet_milliseconds = 2;
  constexpr int milliseconds = 20;
  const bool quiet = out_.kept.bytes + err_.kept.bytes == 0;
  std::vector<pollfd> events;
  for (const int other : others) events.push_back({other, POLLIN, 0});
  if (!quiet || poll(events.data(), events.size(), quiet_milliseconds) <= 0) {
    for (const Output* output : {&out_, &err_})
      events.push_back({output->pipe.read_end.get(), POLLIN, 0});
    poll(events.data(), events.size(), milliseconds);
    if (events[others.size()].revents != 0) drain(out_);
    if (events[others.size() + 1].revents != 0) drain(err_);
  }
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (events[i].revents != 0) return i;
  }
  return {};
}

void Streams::finish(Outcome& outcome) {
  drain(out_);
  drain(err_);
  if (flooded_) outcome.usage.ending = Ending::output;
  outcome.out = out_.kept.take(outcome.usage.ending);
  outcome.err = err_.kept.take(outcome.usage.ending);
}

}  // namespace myosu::check
