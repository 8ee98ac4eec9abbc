#include "check/build.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "check/cache.hpp"
#include "check/files.hpp"
#include "check/harness.hpp"
#include "messages/check.hpp"

namespace myosu::check {
namespace {

namespace fs = std::filesystem;

constexpr RunLimits compiler_limits{60, 4096, 2048};

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

// Adds the text of the user's own headers, which belong to a cached build's identity.
void add_headers(const std::string& text, const std::vector<Path>& folders, std::set<Path>& seen,
                 std::string& key) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t open = line.find_first_of("\"<");
    if (open == std::string::npos || line.find("include") > open) continue;
    for (const Path& folder : folders) {
      const Path header =
          folder / line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
      if (std::error_code odd;
          !fs::is_regular_file(header, odd) || !seen.insert(canonical(header)).second)
        continue;
      const std::string content = read_file(header);
      key += content;
      std::vector<Path> nearer = folders;
      nearer.push_back(header.parent_path());
      add_headers(content, nearer, seen, key);
    }
  }
}

class Builder {
 public:
  Builder(const Source& source, const BuildOptions& options, const Path& folder, Worker& worker)
      : source_(source),
        toolchain_(*source.toolchain),
        options_(options),
        folder_(folder),
        worker_(worker),
        program_{.toolchain = source.toolchain,
                 .runner = toolchain_.locate(toolchain_.programs),
                 .calls = options.arity.has_value(),
                 .name = source.path.filename()} {
    fs::create_directories(folder / "out");
  }

  Program build() {
    if (toolchain_.native()) {
      native();
    } else if (toolchain_.tongue == Tongue::java) {
      java();
    } else {
      script();
    }
    return program_;
  }

 private:
  [[nodiscard]] Path put(const std::string& name, std::string_view content) const {
    save_file(folder_ / name, content);
    return folder_ / name;
  }

  std::string must_run(const Words& words) {
    const Run run = worker_.run(words, "", compiler_limits);
    if (!run.usage.clean()) throw CompileError(program_.in_users_terms(run.err + run.out));
    return run.out;
  }

  void through_cache(const Path& compiler, std::string key,
                     const std::function<void()>& compile) const {
    key.append(canonical(compiler))
        .append(std::to_string(last_write_time(compiler).time_since_epoch().count()));
    if (options_.helper && restore_build(key, folder_ / "out")) return;
    compile();
    if (options_.helper) keep_build(key, folder_ / "out");
  }

  void native() {
    const std::string extension = toolchain_.extensions[0];
    const std::string text =
        source_.text + (program_.calls ? glue_for(source_, *options_.arity) : "");
    program_.copy = put("source" + extension, text);
    const Path compiler = std::exchange(program_.runner, folder_ / "out" / "program");
    std::vector<Path> includes{absolute(source_.path).parent_path()};
    if (options_.testlib) includes.push_back(absolute(*options_.testlib));
    fs::create_directories(folder_ / "include" / "bits");
    std::ignore = put("include/bits/stdc++.h", harness_file("stdc++.h"));

    Words words{compiler,        "-w",         program_.copy,       "-o",
                program_.runner, "-idirafter", folder_ / "include", "-iquote",
                includes[0]};
    if (options_.testlib) append(words, {"-idirafter", includes[1]});
    if (program_.calls)
      append(words, {put("runtime" + extension, harness_file("runtime.c")), "-Wl,--wrap=main"});
    append(words, toolchain_.flags);
    append(words, {"-lm", "-pthread"});
    if (options_.sanitized)
      append(words, {"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                     "-D_GLIBCXX_ASSERTIONS"});
    Words standards = toolchain_.standards;
    if (options_.standard) {
      std::erase(standards, *options_.standard);
      standards.insert(standards.begin(), *options_.standard);
    }

    std::string key = text + (program_.calls ? std::string(harness_file("runtime.c")) : "");
    for (const Words& settings : {toolchain_.flags, standards}) {
      for (const std::string& setting : settings) key.append(setting).append(" ");
    }
    if (std::set<Path> seen; options_.helper) add_headers(source_.text, includes, seen, key);
    through_cache(compiler, key, [&] { compile_native(words, standards); });
  }

  // A static program starts several times sooner, but not every system can link one.
  void compile_native(const Words& words, const Words& standards) {
    std::string first_error;
    bool link_statically = !options_.sanitized;
    for (auto standard = standards.begin(); standard != standards.end();) {
      Words attempt = words;
      attempt.push_back("-std=" + *standard);
      if (link_statically) append(attempt, {"-static", "-s"});
      try {
        must_run(attempt);
        return;
      } catch (const CompileError& error) {
        const std::string_view said = error.what();
        if (said.find("cannot find -l") != std::string_view::npos &&
            std::exchange(link_statically, false))
          continue;
        if (first_error.empty()) first_error = said;
        ++standard;
      }
    }
    throw CompileError(first_error);
  }

  void java() {
    const Path compiler = toolchain_.locate({"javac"});
    program_.copy = put(source_.public_class() + ".java", source_.text);
    Words words{compiler,
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-proc:none",
                "-d",
                folder_ / "out",
                program_.copy};
    const std::string_view harness = program_.calls ? harness_file("MyosuHarness.java") : "";
    if (program_.calls) words.push_back(put("MyosuHarness.java", harness));
    through_cache(compiler, source_.text + std::string(harness), [&] { must_run(words); });

    // A class file names its methods and their types in plain text.
    Words classes;
    for (const Path& file : fs::recursive_directory_iterator(folder_ / "out")) {
      if (file.extension() != ".class" || file.stem() == "MyosuHarness") continue;
      const std::string bytes = read_file(file);
      if (!program_.calls && (bytes.find("\4main") == std::string::npos ||
                              bytes.find("([Ljava/lang/String;)V") == std::string::npos))
        continue;
      std::string& name = classes.emplace_back(relative(file, folder_ / "out").replace_extension());
      std::ranges::replace(name, '/', '.');
    }
    std::ranges::sort(classes, {}, [&](const std::string& name) {
      const std::string simple = name.substr(name.rfind('.') + 1);
      return std::tuple(simple != (program_.calls ? "Solution" : "Main"),
                        simple != program_.copy.stem(), name);
    });
    if (classes.empty())
      throw CompileError("error: no class has a public static void main(String[] args)");
    program_.arguments = {"-XX:-UsePerfData", "-Xshare:auto", "-cp", folder_ / "out",
                          program_.calls ? "MyosuHarness" : classes[0]};
    if (program_.calls) append(program_.arguments, classes);
  }

  void script() {
    const bool python = toolchain_.tongue == Tongue::python;
    program_.copy = put(python ? "source.py" : "source.js", source_.text);
    if (options_.helper)
      program_.module_path =
          (python ? "PYTHONPATH=" : "NODE_PATH=") + absolute(source_.path).parent_path().string();
    if (python) {
      // A version manager's `python3` is a slow script, so ask for the real one.
      program_.runner =
          must_run({program_.runner, "-c",
                    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), "
                    "sys.argv[1], 'exec'); print(sys.executable, end='')",
                    program_.copy});
    } else {
      std::ignore = put("package.json", "{}");
      must_run({program_.runner, "--check", program_.copy});
    }
    const std::string harness = python ? "harness.py" : "harness.cjs";
    if (program_.calls) program_.arguments.push_back(put(harness, harness_file(harness)));
    program_.arguments.push_back(program_.copy);
  }

  const Source& source_;
  const Toolchain& toolchain_;
  const BuildOptions& options_;
  const Path& folder_;
  Worker& worker_;
  Program program_;
};

}  // namespace

Words Program::command(const RunLimits& limits) const {
  Words words = module_path.empty() ? Words{runner} : Words{"/usr/bin/env", module_path, runner};
  if (!toolchain->native()) append(words, toolchain->flags);
  // A stack well within the memory limit overflows, with a clear message, before the memory does.
  const std::int64_t stack_mib = std::max<std::int64_t>(limits.memory_mib / 4, 2);
  if (toolchain->tongue == Tongue::java) {
    append(words,
           {"-Xms8m", "-Xmx" + std::to_string(std::max<std::int64_t>(limits.memory_mib, 8)) + "m"});
    if (stack_mib < 512) words.push_back("-Xss" + std::to_string(stack_mib) + "m");
  } else if (toolchain->tongue == Tongue::javascript && stack_mib < 64) {
    words.push_back("--stack-size=" + std::to_string(stack_mib << 10));
  }
  append(words, arguments);
  return words;
}

std::string Program::in_users_terms(std::string words) const {
  replace_all(words, copy.string(), name);
  replace_all(words, copy.parent_path().string() + "/", "");
  return words;
}

Program build(const Source& source, const BuildOptions& options, const Path& folder,
              Worker& worker) {
  if (options.arity && !source.solution())
    throw CompileError("error: " + source.path.filename().string() + " does not define solution()");
  return Builder(source, options, folder, worker).build();
}

}  // namespace myosu::check
