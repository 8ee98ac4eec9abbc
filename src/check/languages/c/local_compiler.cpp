// C and C++ with gcc or clang.
#include <utility>

#include "check/languages/c/compiler.hpp"
#include "check/languages/c/newer_cpp.hpp"
#include "check/languages/c/precompiled.hpp"
#include "check/languages/c/widening.hpp"
#include "check/languages/libraries.hpp"
#include "check/languages/neighbours.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"
#include "core/target.hpp"
#include "messages/check.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// Lets the compiler read the source's own headers. Returns hashes of all that it includes from
// their folders, which belong to a cached build's identity.
std::string allow_headers(Build& build) {
  std::vector<Path> folders{absolute(build.source.path).parent_path()};
  if (build.options.testlib) folders.push_back(absolute(*build.options.testlib));
  std::string hashes;
  for (const Path& file : included_files(build.source.text, folders)) {
    if (is_local_header(file, folders)) build.tools_access.readable.push_back(file);
    if (build.options.helper)
      hashes += " " + std::to_string(std::hash<std::string>()(read_file(file)));
  }
  return hashes;
}

// The compiler, and where it looks for headers.
Strings compiler_words(const Build& build) {
  build.put("include/bits/stdc++.h", embedded_file("c/stdc++.h"));
  Strings words{build.locate(build.language.programs).string(), "-idirafter",
                (build.folder / "include").string(), "-iquote",
                absolute(build.source.path).parent_path().string()};
  // As in `#include <atcoder/all>`, with that folder beside the source.
  if (!libraries_in(build.source).empty())
    append(words, {"-idirafter", absolute(build.source.path).parent_path().string()});
  if (build.options.testlib)
    append(words, {"-idirafter", absolute(*build.options.testlib).string()});
  return words;
}

// Those that shape the code, and so a precompiled header too.
Strings code_flags(const Build& build, const std::string& standard) {
  const BuildOptions& options = build.options;
  Strings words{"-w"};
  // Newer compilers make errors of these, which judges' older ones let pass.
  if (!is_cpp(build.source)) {
    append(words, {"-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",
                   "-Wno-declaration-missing-parameter-type"});
  }
  // Judges run on x86-64, where `char` has a sign and a product is rounded before it is added.
  append(words, {"-fsigned-char", "-ffp-contract=off"});
  if (on_windows) {
    // Without FOR_LINUX, testlib's validators ask for CRLF.
    append(words,
           {"-DFOR_LINUX", "-D__USE_MINGW_ANSI_STDIO=1", "-Dgetchar_unlocked=getchar",
            "-Dputchar_unlocked=putchar", "-Dfread_unlocked=fread", "-Dfwrite_unlocked=fwrite"});
  }
  append(words, build.language.flags);
  if (!on_windows) words.emplace_back("-pthread");
  words.push_back("-std=" + standard);
  if (options.quick || options.sanitized) {
    words.emplace_back("-O0");
    // Unoptimised, C's `inline` functions would otherwise have no definition.
    if (!is_cpp(build.source)) words.emplace_back("-fgnu89-inline");
  }
  if (options.sanitized) {
    append(words,
           {"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"});
  }
  if (options.bounds_checked)
    append(words,
           {"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"});
  return words;
}

// Judges have new compilers. Those of Dev-C++ and the old MinGW are still common, and lack much of
// C++17.
bool may_compile_at_judge(const Build& build, const std::string& compiler, std::string_view said) {
  constexpr int oldest_gcc = 8;
  if (lacks_newer_library(said)) return true;
  if (!on_windows) return false;
  if (contains(said, "fatal error: sys/")) return true;
  const std::string version = build.ask({compiler, "-dumpversion"}).out;
  return is_cpp(build.source) &&
         parse_number<int>(version.substr(0, version.find_first_not_of("0123456789")))
                 .value_or(oldest_gcc) < oldest_gcc;
}

// Apple's linker sets the size of the stack, to at most this. Its `ulimit` stops at 64 MB.
constexpr std::string_view macos_stack_flag = "-Wl,-stack_size,0x20000000";

class Compiler {
 public:
  Compiler(Build& build, FixedParts fixed, Strings own)
      : build_(build),
        start_(compiler_words(build)),
        fixed_(std::move(fixed)),
        own_(std::move(own)),
        // With a glibc or a libstdc++ from before glibc 2.34, a static program cannot start a
        // thread.
        links_statically_(!build.options.sanitized && !on_macos &&
                          (on_windows || !build.source.mentions("thread jthread async call_once "
                                                                "pthread_create thrd_create"))) {}

  [[nodiscard]] const std::string& program() const { return start_[0]; }

  Outcome compile_files(const Strings& files, const std::string& standard) {
    Strings words = start_;
    append(words, files);
    append(words, code_flags(build_, standard));
    if (on_macos) words.emplace_back(macos_stack_flag);
    append(words, {"-lm", "-o", build_.program()});
    // A static program starts several times sooner, but not every system can link one.
    if (links_statically_) {
      Strings static_words = words;
      append(static_words, {"-static", "-s"});
      Outcome outcome = build_.run(static_words);
      links_statically_ = !contains(outcome.err, "cannot find -l");
      if (links_statically_) return outcome;
    }
    return build_.run(words);
  }

  // Only a compile with no precompiled parts says that the user's own source is wrong. Headers are
  // precompiled for a later standard once the source has been seen to need it.
  void compile() {
    bool makes = build_.options.precompiles;
    const auto in_full = [&](const std::string& standard) {
      Strings files;
      for (const Path& file : fixed_.files) files.push_back(file.string());
      append(files, own_);
      return compile_files(files, standard);
    };
    build_.compile_with_standards([&](const std::string& standard) {
      const Strings flags = code_flags(build_, standard);
      std::optional<Strings> files =
          precompiled(build_, program(), flags, fixed_, std::exchange(makes, false));
      if (files) {
        append(*files, own_);
        Outcome outcome = compile_files(*files, standard);
        if (outcome.clean() ||
            (build_.options.edited && contains(outcome.err, build_.source.name() + ":")))
          return outcome;
      }
      Outcome outcome = in_full(standard);
      if (outcome.clean() && !files && build_.options.precompiles)
        precompiled(build_, program(), flags, fixed_, true);
      return outcome;
    });
  }

 private:
  Build& build_;
  Strings start_;
  FixedParts fixed_;
  Strings own_;
  bool links_statically_;
};

void compile_c(const Build& build, Compiler& compiler) {
  try {
    compiler.compile();
  } catch (const CompileError& error) {
    if (build.options.only_standard) throw;
    const std::string_view said = error.what();
    if (may_compile_at_judge(build, compiler.program(), said))
      throw MachineError(say(text::unlike_judges_compiler, excerpt(said, 8)));
    // The source is to blame only if an empty program does compile.
    const Path empty =
        build.put("empty" + build.language.extensions[0], build.language.toolchain->empty_program);
    Outcome control;
    for (const std::string& standard : build.language.standards) {
      control = compiler.compile_files({empty.string()}, standard);
      if (control.clean()) throw;
    }
    throw MachineError(
        say(text::tool_fails, printable(compiler.program()), excerpt(control.err, 8)));
  }
}

constexpr std::string_view restart = "\n#line 1\n";

// What stands before an edited source is Myosu's own, and does not mind what comes first.
std::string includes_of(const Build& build) {
  const std::optional<Function>& entry = build.options.entry;
  if (entry && !entry->is_solution())
    return is_cpp(build.source) ? "#include <bits/stdc++.h>\n" : "";
  const std::string_view text = build.source.text;
  const std::size_t at = build.options.edited ? text.rfind(restart) : text.npos;
  return leading_includes(at == text.npos ? text : text.substr(at + restart.size()));
}

// gcc quotes a line from the file that `#line` names. So where code comes before the user's, the
// copy holds only what follows it, and another file holds all.
std::string put_unit(Build& build, std::string text) {
  const std::string extension = build.language.extensions[0];
  const std::size_t at = text.rfind(restart);
  const Path copy = build.put_source("source" + extension,
                                     at == text.npos ? text : text.substr(at + restart.size()));
  if (at == text.npos) return copy.string();
  text.insert(at + restart.size() - 1, " " + json_string(copy.string()));
  return build.put("unit" + extension, text).string();
}

}  // namespace

// The preprocessor's line markers tell the source from its headers.
std::string preprocessed(Build& build) {
  allow_headers(build);
  Strings words = compiler_words(build);
  const Path copy = build.put_source("source" + build.language.extensions[0], build.source.text);
  append(words, code_flags(build, build.language.standards.back()));
  append(words, {"-E", copy.string()});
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
  if (on_windows && options.sanitized) throw MachineError(text::no_sanitizers);
  const std::string narrow = text;
  if (on_windows) text = widened(text, build.language.toolchain->dialect, {});
  const bool is_widened = text != narrow;
  Strings own{put_unit(build, text)};
  FixedParts fixed{is_widened ? "" : includes_of(build)};
  const auto add_file = [&](const std::string& name) {
    std::string code = name == "c/runtime.c" ? runtime_source() : std::string(embedded_file(name));
    replace_all(code, "#include \"snapshot.h\"", embedded_file("c/snapshot.h"));
    if (on_windows) code = widened(code, build.language.toolchain->dialect, {});
    text += code;
    fixed.files.push_back(build.put("myosu/" + Path(name).stem().string() + extension, code));
  };
  // It comes first, since Apple's linker runs initialisers in the order of their files.
  add_file(on_windows ? "c/windows_stack.c" : "c/fork_server.c");
  if (options.profiled) add_file("c/profile.c");
  if (options.entry) {
    add_file("c/runtime.c");
    own.emplace_back(on_macos ? "-Wl,-e,___wrap_main" : "-Wl,--wrap=main");
  }

  Compiler compiler(build, std::move(fixed), std::move(own));
  text += allow_headers(build);
  try {
    build.cached(compiler.program(), text, [&] { compile_c(build, compiler); });
  } catch (const CompileError&) {
    // The error is the user's only if their own text has one too.
    if (options.only_standard || !is_widened) throw;
    put_unit(build, narrow);
    compile_c(build, compiler);
    throw MachineError(say(text::cannot_widen, printable(build.source.name())));
  }

  constexpr std::int64_t deepest_stack_mib = 4096;
  Command command{.words = {build.program()}, .most_stack_mib = on_macos ? 8 : deepest_stack_mib};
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
  return build.with_judges_stack({command, server, CallForm::typed});
}

}  // namespace myosu::check
