#include <algorithm>

#include "check/languages/java/javac.hpp"
#include "check/languages/java/jvm.hpp"
#include "messages/judges.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// The name that javac wants for the file.
std::string public_class(const Source& source) {
  for (const syntax::Node type : source.tree->all(syntax::Role::type_definition)) {
    const bool is_public =
        std::ranges::count(type.part(0).signs(), "public", &syntax::Node::text) > 0;
    if (is_public && type.parent() == source.tree->root()) return type.child("name").str();
  }
  return "Main";
}

// The imports go on the first line, or on that of `package`, so that the line numbers hold.
std::string as_at_leetcode(const Source& source) {
  const syntax::Node first = source.tree->root().part(0);
  std::string text = source.text;
  text.insert(first.is("package_declaration") ? first.to() : 0,
              "import java.util.*; import java.util.function.*; import java.util.stream.*; "
              "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
              "import java.util.regex.*; import java.math.*; import java.io.*; ");
  replace_all(text, "import javafx.util.Pair;", "");
  for (const std::string name : {"ListNode", "TreeNode", "Pair"}) {
    if (source.mentions(name) && !defines_type(*source.tree, name))
      text.append("\n").append(embedded_file("java/" + name + ".java"));
  }
  return text;
}

// The likeliest first. A class file names its methods and their types in plain text.
Strings class_names(const Build& build) {
  const bool called = build.options.entry.has_value();
  Strings classes;
  for (const Path& file : std::filesystem::recursive_directory_iterator(build.out)) {
    if (file.extension() != ".class") continue;
    const std::string bytes = read_file(file);
    if (!called && (!contains(bytes, "\4main") || !contains(bytes, "([Ljava/lang/String;)V")))
      continue;
    std::string& name =
        classes.emplace_back(file.lexically_relative(build.out).replace_extension().string());
    std::ranges::replace(name, static_cast<char>(Path::preferred_separator), '.');
  }
  std::ranges::sort(classes, {}, [&](const std::string& name) {
    const std::string simple = name.substr(name.rfind('.') + 1);
    return std::tuple(simple != (called ? "Solution" : "Main"), simple != build.copy().stem(),
                      name);
  });
  if (classes.empty())
    throw CompileError("error: no class has a public static void main(String[] args)");
  return classes;
}

// Java 21 gave lists and linked maps the methods of a deque.
bool needs_java_21(std::string_view said) {
  const std::vector<std::string_view> lines = lines_of(said);
  return std::ranges::adjacent_find(lines, [](std::string_view symbol, std::string_view place) {
           const std::string_view call = symbol.substr(0, symbol.find('('));
           return contains(call, "symbol:") &&
                  syntax::among(call.substr(call.rfind(' ') + 1),
                                "getFirst getLast removeFirst removeLast addFirst addLast reversed "
                                "firstEntry lastEntry pollFirstEntry pollLastEntry clamp") &&
                  (contains(place, " List<") || contains(place, " ArrayList<") ||
                   contains(place, " LinkedHash") || contains(place, " Math"));
         }) != lines.end();
}

// What only an older Java refuses still runs here, with an objection.
void compile_java(const Build& build, const Javac& javac) {
  const int release =
      build.options.objections != nullptr ? build.options.target.judge->java.release : 0;
  const Outcome refusal = release > 0 ? javac.try_compile({"--release", std::to_string(release)})
                                      : Outcome{.usage = {.code = 1}};
  if (refusal.clean()) return;
  try {
    javac.compile();
  } catch (const CompileError& error) {
    if (build.options.edited || build.options.target.judge->java.release > 0 ||
        !needs_java_21(error.what()))
      throw;
    throw MachineError(say(text::unlike_judges_compiler, excerpt(error.what(), 8)));
  }
  if (contains(refusal.err, build.source.name() + ":"))
    build.options.objections->push_back(
        say(text::newer_java, release, trimmed_lines(excerpt(refusal.err, 4))));
}

// `started` is the class that is started or called.
void add_objections(const Build& build, const std::string& started) {
  const JudgeRules::Java& java = build.options.target.judge->java;
  std::vector<Sentence>& objections = *build.options.objections;
  if (!java.packages && build.source.tree->root().part(0).is("package_declaration"))
    objections.emplace_back(text::has_package);
  const std::string open = public_class(build.source);
  const std::string simple = started.substr(started.rfind('.') + 1);
  const std::string& wrong = simple != java.main_class || open == "Main" ? simple : open;
  if (!java.main_class.empty() && wrong != java.main_class)
    objections.push_back(say(text::wrong_class, java.main_class, printable(wrong)));
}

Executable build_java(Build& build) {
  Executable executable = on_jvm(build, build.language.programs);
  const std::optional<Function>& entry = build.options.entry;
  const Javac javac(build, executable.cold.words[0]);
  const bool design = entry && build.options.target.signature->is_design();
  const std::string text =
      entry && !entry->is_solution() ? as_at_leetcode(build.source) : build.source.text;
  build.put_source(public_class(build.source) + ".java", text);
  build.cached(javac.program(), text, [&] { compile_java(build, javac); });

  Strings main = class_names(build);
  javac.add_own_classes();
  if (build.options.objections != nullptr && !design)
    add_objections(build, entry ? entry->owner : main[0]);
  if (entry) {
    main.insert(main.begin(), {"myosu.Harness", design ? "new" : entry->name});
  } else {
    main.resize(1);
  }
  append(executable.cold.words, {"-cp", build.out.string()});
  executable.server = executable.cold;
  // Each run has new classes, which optimising or verifying would never pay for, and may have a new
  // thread, whose default allocation buffer would count as megabytes of garbage.
  append(executable.server->words, roomy_heap(build));
  append(executable.server->words,
         {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:TLABSize=64k",
          "-XX:-ResizeTLAB", "-XX:TieredStopAtLevel=1", "-XX:-BytecodeVerificationRemote",
          "myosu.WarmServer", build.out.string()});
  append(executable.server->words, main);
  append(executable.cold.words, main);
  return executable;
}

std::vector<Function> outline_java(Build& build) { return functions_in(*build.source.tree); }

// Only the compiler knows which operations are on integers.
std::optional<std::string> probed_java(Build& build, Probe probe) {
  const std::string marks = "\n" + std::string(embedded_file("java/MyosuMarks.java"));
  if (probe == Probe::branches)
    return with_marked_branches(*build.source.tree, "MyosuMarks.branch") + marks;
  if (probe != Probe::overflows) return {};
  const Javac javac(build, on_jvm(build, build.language.programs).cold.words[0]);
  build.put_source(public_class(build.source) + ".java", build.options.target.signature
                                                             ? as_at_leetcode(build.source)
                                                             : build.source.text);
  return javac.with_overflow_checks() + marks;
}

}  // namespace

extern const Toolchain java_toolchain{
    Dialect::java, true,         build_java,
    classify_jvm,  outline_java, false,
    false,         probed_java,  "class Main { public static void main(String[] a) {} }",
    "-version"};

}  // namespace myosu::check
