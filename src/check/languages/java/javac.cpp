#include "check/languages/java/javac.hpp"

#include "check/exec/build_cache.hpp"

namespace myosu::check {
namespace {

constexpr std::array quick_start{"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"};

// Classes from another JDK's javac may be too new for this java. Java 8 keeps its tools one up.
Path compiler_of(const Build& build, const Path& java) {
  const Path above = java.parent_path().parent_path().parent_path();
  return build.locate(
      {(java.parent_path() / "javac").string(), (above / "bin" / "javac").string()});
}

// `out` is also the class path, so that a source can see nothing but itself.
Strings with_usual_flags(const Path& out, const Strings& more) {
  Strings words{"-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "1000", "-proc:none"};
  append(words, {"-cp", out.string(), "-d", out.string()});
  append(words, more);
  return words;
}

// By their bytes, since the sandbox gives a file other modes and labels than these folders have.
void copy_classes(const Path& from, const Path& to) {
  for (const Path& file : std::filesystem::recursive_directory_iterator(from)) {
    if (is_directory(file)) continue;
    const Path copy = to / file.lexically_relative(from);
    make_folder(copy.parent_path());
    write_file(copy, read_file(file));
  }
}

}  // namespace

Javac::Javac(Build& build, const Path& java)
    : build_(build), java_(java), javac_(compiler_of(build, java)) {}

Strings Javac::cold_words(const Path& out, const Strings& more) const {
  Strings words{javac_.string()};
  for (const std::string flag : quick_start) words.push_back("-J" + flag);
  append(words, with_usual_flags(out, more));
  return words;
}

Strings Javac::java_words(const Path& classes, const std::string& main) const {
  Strings words{java_.string()};
  words.insert(words.end(), quick_start.begin(), quick_start.end());
  // It loads only the JDK's classes and Myosu's, which need no verifying.
  append(words, {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
                 "-XX:-BytecodeVerificationRemote", "-cp", classes.string(), main});
  return words;
}

// The rewriter needs Java 11, and an older one goes without.
Path Javac::own_classes() const {
  Path classes = build_.warm_compiler.folder / "own";
  if (exists(classes)) return classes;
  std::string key = build_.identity_of(javac_);
  Strings files;
  for (const std::string name : {"Channel", "ClassFile", "WarmServer", "Harness", "Nodes",
                                 "CompileServer", "OverflowRewriter"}) {
    files.push_back(build_.put_embedded("java/" + name + ".java").string());
    key += embedded_file("java/" + name + ".java");
  }
  const Path made = build_.folder / "own";
  make_folder(made);
  if (!restore_build(key, made)) {
    if (!build_.run(cold_words(made, files)).clean()) {
      files.pop_back();
      build_.require_clean(cold_words(made, files));
    }
    keep_build(key, made);
  }
  copy_classes(made, classes);
  return classes;
}

std::optional<Outcome> Javac::run_warm(const Strings& words) const {
  std::string lines;
  for (const std::string& word : words) lines += word + "\n";
  const Path classes = own_classes();
  // The folder itself must stay, since the sandbox knows it and not its name.
  const Path out = build_.warm_compiler.folder / "out";
  make_folder(out);
  for (const Path& old : std::set<Path>(std::filesystem::directory_iterator(out), {}))
    remove_tree(old);
  return build_.run_warm(java_words(classes, "myosu.CompileServer"), lines);
}

std::optional<Outcome> Javac::compile_warm(const Strings& flags) const {
  constexpr int has_errors = 1;
  const std::lock_guard lock(build_.warm_compiler.mutex);
  const Path out = build_.warm_compiler.folder / "out";
  Strings words{"javac"};
  append(words, with_usual_flags(out, flags));
  words.push_back(build_.copy().string());
  std::optional<Outcome> outcome = run_warm(words);
  if (!outcome) return {};
  if (outcome->clean()) copy_classes(out, build_.out);
  return outcome->clean() || outcome->usage.code == has_errors ? outcome : std::nullopt;
}

Outcome Javac::try_compile(const Strings& flags) const {
  if (std::optional<Outcome> outcome = compile_warm(flags)) return std::move(*outcome);
  Strings words = cold_words(build_.out, flags);
  words.push_back(build_.copy().string());
  return build_.run(words);
}

// Only javac itself says that the user's own source does not compile.
void Javac::compile() const {
  const std::optional<Outcome> outcome = compile_warm({});
  if (outcome && outcome->clean()) return;
  if (outcome && build_.options.edited) throw CompileError(outcome->err);
  build_.compile(cold_words(build_.out, {build_.copy().string()}));
}

void Javac::add_own_classes() const {
  const std::lock_guard lock(build_.warm_compiler.mutex);
  copy_classes(own_classes(), build_.out);
}

std::string Javac::with_overflow_checks() const {
  const std::string rewriter = "myosu.OverflowRewriter";
  const std::string source = build_.copy().string();
  {
    const std::lock_guard lock(build_.warm_compiler.mutex);
    if (std::optional<Outcome> outcome = run_warm({rewriter, source})) return outcome->out;
  }
  add_own_classes();
  Strings words = java_words(build_.out, rewriter);
  words.push_back(source);
  return build_.compile(words).out;
}

}  // namespace myosu::check
