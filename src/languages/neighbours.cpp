#include "languages/neighbours.hpp"

#include <algorithm>
#include <cctype>

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_scanned_bytes = 8 << 20;

// Empty unless it could be code.
std::string text_of(const Path& file) try {
  return fs::file_size(file) <= most_scanned_bytes ? read_file(file) : "";
} catch (const std::runtime_error&) {
  return "";  // the compiler or the runtime will say why
}

void add_includes(const std::string& text, const std::vector<Path>& folders, std::set<Path>& real,
                  std::set<Path>& found) {
  for (const std::string_view line : lines_of(text)) {
    const std::size_t open = line.find_first_of("\"<");
    if (open == line.npos || std::min(line.find("include"), line.find("define")) > open) continue;
    for (const Path& folder : folders) {
      const Path header =
          folder / line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
      std::error_code odd;
      if (!is_regular_file(header, odd) || !real.insert(canonical(header, odd)).second) continue;
      found.insert(header);
      std::vector<Path> nearer = folders;
      if (std::ranges::count(nearer, header.parent_path()) == 0)
        nearer.push_back(header.parent_path());
      add_includes(text_of(header), nearer, real, found);
    }
  }
}

bool is_hidden(const Path& name) { return name.string().starts_with('.'); }

// The words of the lines that may load a module.
std::set<std::string> module_names(std::string_view text) {
  const auto in_name = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c >= 0x80;
  };
  std::set<std::string> names;
  for (const std::string_view line : lines_of(text)) {
    if (!contains(line, "import") && !contains(line, "require")) continue;
    for (auto end = line.begin(); end != line.end();) {
      const auto start = std::find_if(end, line.end(), in_name);
      end = std::find_if_not(start, line.end(), in_name);
      if (start != end) names.emplace(start, end);
    }
  }
  return names;
}

// A folder that is no package may be as large as the home folder, hence the bound.
std::vector<Path> files_of_package(const Path& folder) {
  constexpr std::size_t most_files = 5000;
  std::vector<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error);
       !error && entry != end(entry) && files.size() < most_files; entry.increment(error)) {
    if (is_hidden(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else {
      files.push_back(*entry);
    }
  }
  return files;
}

}  // namespace

std::set<Path> included_files(const std::string& text, const std::vector<Path>& folders) {
  std::set<Path> real;
  std::set<Path> found;
  add_includes(text, folders, real, found);
  return found;
}

// A link may lead elsewhere, but only to code. A header such as atcoder/all has no extension.
bool is_local_header(const Path& file, const std::vector<Path>& folders) {
  const bool inside = std::ranges::any_of(folders, [&](const Path& folder) {
    const Path below = file.lexically_relative(folder).lexically_normal();
    return !below.empty() && std::none_of(below.begin(), below.end(), is_hidden);
  });
  std::error_code gone;
  const std::string extension = fs::canonical(file, gone).extension().string();
  return inside && (extension.empty()
                        ? contains(text_of(file), "#include")
                        : contains(" .h .hh .hpp .hxx .c .cc .cpp .cxx .inc .inl .ipp .tcc .tpp ",
                                   " " + extension + " "));
}

std::set<Path> imported_files(const std::string& text, const Path& folder,
                              const Words& extensions) {
  std::set<Path> found;
  std::set<std::string> tried;
  for (std::set<std::string> names = module_names(text); !names.empty();) {
    const std::string name = std::move(names.extract(names.begin()).value());
    if (!tried.insert(name).second) continue;
    std::vector<Path> files = files_of_package(folder / name);
    for (const std::string& extension : extensions) files.push_back(folder / (name + extension));
    for (const Path& file : files) {
      std::error_code absent;
      const std::string extension = fs::canonical(file, absent).extension().string();
      if (std::ranges::count(extensions, extension) == 0 || !fs::is_regular_file(file, absent))
        continue;
      found.insert(file);
      names.merge(module_names(text_of(file)));
    }
  }
  return found;
}

}  // namespace myosu::check
