#include "check/languages/c/precompiled.hpp"

#include <algorithm>

#include "check/exec/build_cache.hpp"
#include "check/languages/c/compiler.hpp"

namespace myosu::check {
namespace {

bool is_standard_header(std::string_view name) {
  if (name == "bits/stdc++.h") return true;
  if (name.ends_with(".h")) name.remove_suffix(2);
  return name != "testlib" && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == name.npos;
}

// `line` has no white space. Visual C++'s settings mean nothing to the headers here.
bool may_lead(std::string_view line) {
  constexpr std::string_view include = "#include<";
  if (line.starts_with(include) && line.ends_with('>'))
    return is_standard_header(line.substr(include.size(), line.size() - include.size() - 1));
  return line == "#define_CRT_SECURE_NO_WARNINGS" || line == "#pragmawarning(disable:4996)";
}

// From a rule for make, after its target.
std::vector<Path> files_in_rule(std::string rule) {
  constexpr char kept_space = '\1';
  replace_all(rule, "\\ ", std::string(1, kept_space));
  std::vector<Path> files;
  for (const std::string_view word : tokens_of(rule)) {
    std::string name(word);
    std::ranges::replace(name, kept_space, ' ');
    if (name != "\\" && !name.ends_with(':')) files.emplace_back(name);
  }
  return files;
}

Path object_of(const Path& file, const Path& folder) { return folder / file.stem() += ".o"; }

// The compiler sees none of the user's folders, so nothing of one problem can reach another. The
// header comes last, and is left out if anything fails.
std::vector<Path> compile_into(const Path& folder, Build& build, Strings start,
                               const FixedParts& parts) {
  const Path header = folder / "headers.h";
  make_folder(folder / "bits");
  write_file(folder / "bits/stdc++.h", embedded_file("c/stdc++.h"));
  write_file(header, parts.includes);
  append(start, {"-c", "-idirafter", folder.string()});
  const auto compiles = [&](const Strings& own) {
    Strings words = start;
    append(words, own);
    return build.run(words).clean();
  };
  const Path rule = build.folder / "headers.d";
  const std::string made = header.string() + ".gch";
  build.tools_access.writable = {folder};
  const bool whole =
      std::ranges::all_of(
          parts.files,
          [&](const Path& file) {
            return compiles({file.string(), "-o", object_of(file, folder).string()});
          }) &&
      compiles({"-MD", "-MF", rule.string(), "-x", is_cpp(build.source) ? "c++-header" : "c-header",
                header.string(), "-o", made});
  if (!whole) remove_tree(made);
  return whole ? files_in_rule(read_file(rule)) : std::vector<Path>();
}

}  // namespace

std::string leading_includes(std::string_view source) {
  std::string includes;
  bool in_comment = false;
  for (std::string_view line : lines_of(source)) {
    if (line.ends_with('\\')) break;
    line = trimmed(line);
    if (!in_comment && line.starts_with("/*")) {
      line.remove_prefix(2);
      in_comment = true;
    }
    if (in_comment) {
      const std::size_t end = line.find("*/");
      if (end == line.npos) continue;
      line.remove_prefix(end + 2);
      in_comment = false;
    }
    line = trimmed(line.substr(0, line.find("//")));
    if (line.empty()) continue;
    std::string packed;
    for (const std::string_view word : tokens_of(line)) packed += word;
    if (!may_lead(packed)) break;
    includes.append(line).append("\n");
  }
  return includes;
}

std::optional<Strings> precompiled(Build& build, const Path& compiler, const Strings& flags,
                                   const FixedParts& parts, bool makes) {
  std::string key = build.identity_of(compiler) + "\n" + parts.includes;
  for (const std::string& flag : flags) key += " " + flag;
  for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "SDKROOT"}) {
    const char* folders = std::getenv(name);
    key.append("\n").append(folders != nullptr ? folders : "");
  }
  for (const Path& file : parts.files) key += read_file(file);
  std::optional<Path> folder = find_precompiled(key);
  if (!folder && makes) {
    Strings start{compiler.string()};
    append(start, flags);
    try {
      folder = keep_precompiled(
          key, [&](const Path& fresh) { return compile_into(fresh, build, start, parts); });
    } catch (const MachineError&) {  // NOLINT(bugprone-empty-catch): the plain compile will say why
    }
    build.tools_access.writable.clear();
  }
  if (!folder || !has_content(*folder / "headers.h.gch")) return {};
  build.tools_access.readable.push_back(*folder);
  Strings words{"-include", (*folder / "headers.h").string()};
  for (const Path& file : parts.files) words.push_back(object_of(file, *folder).string());
  return words;
}

}  // namespace myosu::check
