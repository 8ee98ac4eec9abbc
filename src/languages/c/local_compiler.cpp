// C and C++ with gcc or clang.
#include <set>

#include "languages/c/compiler.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// Adds the text of the user's own headers, which belong to a cached build's identity.
void add_headers(const std::string& text, const std::vector<Path>& folders, std::set<Path>& seen,
                 std::string& key) {
  for (const std::string_view line : lines_of(text)) {
    const std::size_t open = line.find_first_of("\"<");
    if (open == line.npos || line.find("include") > open) continue;
    for (const Path& folder : folders) {
      const Path header =
          folder / line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
      std::error_code odd;
      if (!is_regular_file(header, odd) || !seen.insert(canonical(header)).second) continue;
      const std::string content = read_file(header);
      key += content;
      std::vector<Path> nearer = folders;
      nearer.push_back(header.parent_path());
      add_headers(content, nearer, seen, key);
    }
  }
}

// Up to the files to compile.
Words compiler_words(const Build& build) {
  build.put("include/bits/stdc++.h", embedded_file("c/stdc++.h"));
  Words words{build.locate(build.language.programs),
              "-w",
              "-idirafter",
              build.folder / "include",
              "-iquote",
              absolute(build.source.path).parent_path()};
  if (build.options.testlib) append(words, {"-idirafter", absolute(*build.options.testlib)});
  // Newer compilers make errors of these, which judges' older ones let pass.
  if (!is_cpp(build.source)) {
    append(words, {"-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",
                   "-Wno-declaration-missing-parameter-type"});
  }
  return words;
}

// A static program starts several times sooner, but not every system can link one.
void compile_c(const Build& build, const Words& start, const Words& files) {
  bool link_statically = !build.options.sanitized;
  const auto attempt = [&](const Words& sources, const std::string& standard) {
    Words words = start;
    append(words, sources);
    append(words, build.language.flags);
    append(words, {"-lm", "-pthread", "-std=" + standard, "-o", build.out / "program"});
    // Unoptimised, C's `inline` functions would otherwise have no definition.
    if (build.options.quick) words.emplace_back("-O0");
    if ((build.options.quick || build.options.sanitized) && !is_cpp(build.source))
      words.emplace_back("-fgnu89-inline");
    if (build.options.sanitized) {
      append(words, {"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                     "-D_GLIBCXX_ASSERTIONS"});
    }
    if (link_statically) {
      Words static_words = words;
      append(static_words, {"-static", "-s"});
      Outcome outcome = build.run(static_words);
      link_statically = !contains(outcome.err, "cannot find -l");
      if (link_statically) return outcome;
    }
    return build.run(words);
  };
  try {
    build.compile_with_standards(
        [&](const std::string& standard) { return attempt(files, standard); });
  } catch (const CompileError& error) {
    if (build.options.only_standard) throw;
    const std::string_view said = error.what();
    if (contains(said, "boost/") && (contains(said, "No such file") || contains(said, "not found")))
      throw MachineError(say(text::missing_library, "Boost", "sudo apt install libboost-dev"));
    // The source is to blame only if an empty program does compile.
    const Path empty = build.put("empty" + build.language.extensions[0], "int main() {}\n");
    Outcome control;
    for (const std::string& standard : build.language.standards) {
      control = attempt({empty}, standard);
      if (control.clean()) throw;
    }
    throw MachineError(say(text::tool_fails, printable(start[0]), excerpt(control.err, 8)));
  }
}

}  // namespace

// The preprocessor's line markers tell the source from its headers.
std::string preprocessed(Build& build) {
  Words words = compiler_words(build);
  const Path copy = build.put_source("source" + build.language.extensions[0], build.source.text);
  append(words, build.language.flags);
  append(words, {"-E", "-std=" + build.language.standards.back(), copy});
  const Outcome expanded = build.run(words);
  const std::string marker = "/" + copy.filename().string() + "\"";
  std::string own;
  bool inside = true;
  for (const std::string_view line :
       lines_of(expanded.clean() ? expanded.out : build.source.text)) {
    if (expanded.clean() && line.starts_with("# ")) inside = contains(line, marker);
    if (inside && !line.starts_with('#')) own.append(line).append("\n");
  }
  return own;
}

Executable compile_c_program(Build& build, std::string text) {
  const BuildOptions& options = build.options;
  const std::string extension = build.language.extensions[0];
  Words files{build.put_source("source" + extension, text)};
  const auto add_file = [&](const std::string& name) {
    text += embedded_file(name);
    return build.put("myosu/" + Path(name).stem().string() + extension, embedded_file(name));
  };
  files.push_back(add_file("c/fork_server.c"));
  if (options.entry) append(files, {add_file("c/runtime.c"), "-Wl,--wrap=main"});

  const Words start = compiler_words(build);
  std::vector<Path> includes{absolute(build.source.path).parent_path()};
  if (options.testlib) includes.push_back(absolute(*options.testlib));
  if (std::set<Path> seen; options.helper) add_headers(build.source.text, includes, seen, text);
  build.cached(start[0], text, [&] { compile_c(build, start, files); });

  constexpr std::int64_t deepest_stack_mib = 4096;
  Command command{.words = {build.out / "program"}, .most_stack_mib = deepest_stack_mib};
  if (options.sanitized) {
    const std::string common = "color=never:exitcode=" + std::to_string(sanitizer_exit);
    command = {command.words,
               {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:"
                "alloc_dealloc_mismatch=0:" +
                    common,
                "UBSAN_OPTIONS=print_stacktrace=1:" + common}};
  }
  Command server = command;
  server.environment.emplace_back("MYOSU_FORK_SERVER=1");
  return {command, server, CallForm::typed};
}

}  // namespace myosu::check
