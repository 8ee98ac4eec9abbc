#include "check/languages/neighbours.hpp"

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

// Below it, and in no hidden folder. Links are not followed.
bool lies_openly_in(const Path& path, const Path& folder) {
  const Path below = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !below.empty() && std::none_of(below.begin(), below.end(), is_hidden);
}

// As in `require("./a")`, `import_module("a")` and `from "a"`.
void add_quoted_names(std::string_view text, std::set<std::string>& names) {
  for (const std::string_view call :
       {"require(", "import(", "import_module(", "__import__(", "from "}) {
    for (std::size_t at = 0; (at = text.find(call, at)) != text.npos;) {
      std::string_view rest = text.substr(at += call.size());
      take_white_space(rest);
      if (rest.empty() || !contains("'\"`", rest.substr(0, 1))) continue;
      const std::string_view name = rest.substr(1, rest.find(rest[0], 1) - 1);
      names.emplace(name);
      if (contains(call, "_")) names.emplace(name.substr(0, name.find('.')));
    }
  }
}

// Python's `import a, b.c` and `from a.b import c`, by the first part of each name.
void add_statement_names(std::string text, std::set<std::string>& names) {
  replace_all(text, "\\\n", " ");
  std::ranges::replace_if(text, [](char c) { return c == ';' || c == ':'; }, '\n');
  for (std::string_view line : lines_of(text)) {
    line = line.substr(0, line.find('#'));
    const std::string_view keyword = take_token(line);
    for (bool more = keyword == "import" || keyword == "from"; more;) {
      take_white_space(line);
      names.emplace(line.substr(0, line.find_first_of(" \t\r,.")));
      more = keyword == "import" && contains(line, ",");
      line.remove_prefix(more ? line.find(',') + 1 : 0);
    }
  }
}

// Where the modules that `text` names would lie, without their extensions.
std::set<Path> module_paths(const std::string& text, const Path& folder, const Path& own_folder) {
  std::set<std::string> names;
  add_quoted_names(text, names);
  add_statement_names(text, names);
  std::set<Path> paths;
  for (const std::string& name : names) {
    const Path path = ((name.starts_with('.') ? own_folder : folder) / name).lexically_normal();
    if (lies_openly_in(path, folder)) paths.insert(path);
  }
  return paths;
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
    } else if (entry->path().extension() != ".json" || entry->path().filename() == "package.json") {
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
  std::error_code gone;
  std::string extension = fs::canonical(file, gone).extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (std::ranges::none_of(folders,
                           [&](const Path& folder) { return lies_openly_in(file, folder); }))
    return false;
  if (!extension.empty())
    return contains(" .h .hh .hpp .hxx .c .cc .cpp .cxx .def .inc .inl .ipp .tcc .tpp ",
                    " " + extension + " ");
  const std::string text = text_of(file);
  return contains(text, "#include") || contains(text, "#define") || contains(text, "#pragma");
}

std::set<Path> imported_files(const std::string& text, const Path& folder,
                              const Strings& extensions) {
  std::set<Path> found;
  std::set<Path> tried;
  for (std::set<Path> modules = module_paths(text, folder, folder); !modules.empty();) {
    const Path module = std::move(modules.extract(modules.begin()).value());
    if (!tried.insert(module).second) continue;
    std::vector<Path> files = files_of_package(module);
    files.push_back(module);
    for (const std::string& extension : extensions) files.emplace_back(module.string() + extension);
    for (const Path& file : files) {
      std::error_code absent;
      const std::string extension = fs::canonical(file, absent).extension().string();
      if (std::ranges::count(extensions, extension) == 0 || !fs::is_regular_file(file, absent))
        continue;
      found.insert(file);
      modules.merge(module_paths(text_of(file), folder, file.parent_path()));
    }
  }
  return found;
}

}  // namespace myosu::check
