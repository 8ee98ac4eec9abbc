// The messages between `check`, the launcher and the supervisors.
#include "check/exec/posix/supervisor.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cassert>

#include "check/exec/posix/channel.hpp"
#include "check/exec/posix/system.hpp"
#include "check/exec/posix/watch.hpp"

namespace myosu::check {
namespace {

// Each header is followed by `bytes` of fields. A field is a tag, a text and a zero.
struct Tag {
  enum : char { folder, word, setting, readable, listable, writable };
};

// With no bytes, it stops the program that is running.
struct LaunchHeader {
  std::size_t bytes = 0;
  RunLimits limits;
  std::int64_t stack_mib = 0;
  Launch::Seat serves;  // with no workers if it is no server
  bool reads_all = false;
};

// Its fields are the refusals, with their kinds for tags.
struct EndHeader {
  std::size_t bytes = 0;
  Usage usage;
};

void add_field(std::string& fields, char tag, const std::string& text) {
  fields.append(1, tag).append(text.c_str()).push_back('\0');
}

std::vector<std::pair<char, std::string>> read_fields(int socket, std::size_t size) {
  std::string bytes(size, '\0');
  checked(read_all(socket, bytes.data(), size) ? 0 : -1);
  std::vector<std::pair<char, std::string>> fields;
  for (std::size_t at = 0; at < size; at += fields.back().second.size() + 2)
    fields.emplace_back(bytes[at], &bytes[at + 1]);
  return fields;
}

// Other sockets must close, or their owners would not notice the end of `check`.
int keep_only(int socket) {
  constexpr int kept = 3;
  dup2(socket, kept);
  os::close_from(kept + 1);
  fcntl(kept, F_SETFD, FD_CLOEXEC);
  return kept;
}

Launch read_launch(int socket, const LaunchHeader& header) {
  Launch launch{.limits = header.limits,
                .stack_mib = header.stack_mib,
                .serves = header.serves.workers > 0 ? std::optional(header.serves) : std::nullopt,
                .access = {.reads_all = header.reads_all}};
  for (const auto& [tag, text] : read_fields(socket, header.bytes)) {
    if (tag == Tag::folder) launch.folder = text;
    if (tag == Tag::word) launch.words.push_back(text);
    if (tag == Tag::setting) launch.environment.push_back(text);
    if (tag == Tag::readable) launch.access.readable.emplace_back(text);
    if (tag == Tag::listable) launch.access.listable.emplace_back(text);
    if (tag == Tag::writable) launch.access.writable.emplace_back(text);
  }
  return launch;
}

[[noreturn]] void supervise(int socket, const Sandbox& sandbox) try {
  socket = keep_only(socket);
  prepare_to_supervise();
  LaunchHeader header;
  while (const auto descriptors = receive_with(socket, &header, sizeof header)) {
    if (header.bytes == 0) continue;
    Launch launch = read_launch(socket, header);
    for (const Descriptor& descriptor : *descriptors)
      launch.descriptors.push_back(descriptor.get());
    const Outcome outcome = run_and_watch(launch, sandbox, socket);
    std::string fields;
    for (const Refusal& refusal : outcome.refusals)
      add_field(fields, static_cast<char>(refusal.kind), refusal.target);
    write_all(socket, bytes_of_record(EndHeader{fields.size(), outcome.usage}) + fields);
  }
  _exit(0);
} catch (const std::system_error&) {
  _exit(1);  // `check` has ended in the middle of a message
}

[[noreturn]] void launch_supervisors(int socket, const Path& scratch, const Sandbox& sandbox) {
  socket = keep_only(socket);
  prepare_to_supervise();
  char request = 0;
  while (const auto descriptors = receive_with(socket, &request, 1)) {
    if (!descriptors->empty() && fork() == 0) supervise(descriptors->front().get(), sandbox);
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
  }
  while (wait(nullptr) > 0) {
  }
  os::kill_strays(scratch);
  remove_tree(scratch);
  _exit(0);
}

}  // namespace

void Supervisor::start(const Launch& launch) const {
  assert(!launch.words.empty());
  std::string fields;
  const auto add = [&](char tag, const auto& texts) {
    for (const auto& text : texts) add_field(fields, tag, text);
  };
  add_field(fields, Tag::folder, launch.folder);
  add(Tag::word, launch.words);
  add(Tag::setting, launch.environment);
  add(Tag::readable, launch.access.readable);
  add(Tag::listable, launch.access.listable);
  add(Tag::writable, launch.access.writable);
  const LaunchHeader header{fields.size(), launch.limits, launch.stack_mib,
                            launch.serves.value_or(Launch::Seat{}), launch.access.reads_all};
  send_with(socket_.get(), bytes_of_record(header) + fields, launch.descriptors);
}

void Supervisor::stop() const { send_with(socket_.get(), bytes_of_record(LaunchHeader{}), {}); }

Outcome Supervisor::wait() const {
  EndHeader header;
  checked(read_all(socket_.get(), &header, sizeof header) ? 0 : -1);
  Outcome outcome{header.usage};
  for (auto& [kind, target] : read_fields(socket_.get(), header.bytes))
    outcome.refusals.push_back({static_cast<Refusal::Kind>(kind), std::move(target)});
  return outcome;
}

Launcher::Launcher(const Path& scratch, const Sandbox& sandbox) {
  auto [ours, theirs] = socket_pair();
  pid_ = checked(fork());
  if (pid_ == 0) launch_supervisors(theirs.get(), scratch, sandbox);
  socket_ = std::move(ours);
}

Launcher::~Launcher() {
  socket_ = {};
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

Supervisor Launcher::new_supervisor() const {
  auto [ours, theirs] = socket_pair();
  send_with(socket_.get(), "+", {theirs.get()});
  return Supervisor(std::move(ours));
}

}  // namespace myosu::check
