#include "check/exec/scratch.hpp"

#include "check/exec/platform.hpp"
#include "messages/machine.hpp"

namespace myosu::check {

Scratch::Scratch() {
  std::error_code error;
  const Path parent = os::temporary_folder(error);
  if (error) throw MachineError(say(text::no_scratch, "TMPDIR", error.message()));
  path_ = os::new_folder(parent / "myosu-", error);
  if (error) throw MachineError(say(text::no_scratch, printable(parent.string()), error.message()));
}

Path Scratch::folder(const Worker& worker) const {
  return path_ / ("worker" + std::to_string(worker.index)) / "work";
}

// The folder itself stays if it can, since warm runtimes are already in it. No link that a program
// has left is followed, since this process is not confined.
void Scratch::lay_files(const Request& request, const Worker& worker) const {
  const Path work = folder(worker);
  if (os::is_link(work)) remove_tree(work);
  std::error_code error;
  for (std::filesystem::directory_iterator entry(work, error); !error && entry != end(entry);
       entry.increment(error))
    remove_tree(*entry);
  if (error) {
    remove_tree(work);
    make_folder(work);
  }
  for (const auto& [name, content] : request.files) {
    const Path path = work / name;
    if (contains(name, "/") && !name.starts_with("../")) make_folder(path.parent_path());
    // A new file, because some file systems flush a truncated one to disk when it is closed.
    remove(path, error);
    write_file(path, content);
  }
}

std::string Scratch::result_file(const Request& request, const Worker& worker) const {
  if (request.result_file.empty()) return "";
  Path path = folder(worker);
  for (const Path& part : Path(request.result_file)) {
    path /= part;
    if (os::is_link(path)) return "";
  }
  return has_content(path) ? read_file(path) : "";
}

std::optional<Sentence> Scratch::lacks(std::int64_t mib) const {
  std::error_code unknown;
  const auto free = space(path_, unknown).available;
  if (unknown || free >= static_cast<std::uintmax_t>(mib) << 20) return {};
  return say(text::scratch_full, printable(path_.parent_path().string()));
}

}  // namespace myosu::check
