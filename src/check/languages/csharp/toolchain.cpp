// C#, by the .NET SDK as at the judges, or else by Mono, whose compiler stops at C# 7.
#include "check/languages/build.hpp"
#include "messages/machine.hpp"

namespace myosu::check {
namespace {

// The last line of `dotnet --list-...` that starts so, "VERSION [FOLDER]", as FOLDER/VERSION.
Path newest(const Build& build, const Path& dotnet, const std::string& list,
            std::string_view start) {
  const std::string listed = build.ask({dotnet.string(), list}).out;
  Path found;
  for (std::string_view line : lines_of(listed)) {
    if (!line.starts_with(start) || !line.ends_with(']')) continue;
    line.remove_prefix(start.size());
    const std::string_view version = take_token(line);
    found = Path(line.substr(2, line.size() - 3)) / version;
  }
  if (found.empty()) throw MachineError(say(text::missing_sdk, ".NET SDK", build.language.install));
  return found;
}

// The compiler is called directly, which takes a fraction of the time of `dotnet build`.
Command on_dotnet(Build& build, const Path& dotnet, const Path& copy) {
  const Path sdk = newest(build, dotnet, "--list-sdks", "");
  const Path runtime = newest(build, dotnet, "--list-runtimes", "Microsoft.NETCore.App ");
  const Path host = build.locate({(sdk.parent_path().parent_path() / "dotnet").string()});
  build.allow_toolchain(host.parent_path());
  build.allow_toolchain(runtime);
  const Strings settings{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_EnableDiagnostics=0"};
  std::string usings;
  for (const char* name : {"", ".Collections.Generic", ".IO", ".Linq", ".Threading"})
    usings.append("global using System").append(name).append(";\n");
  Strings words{host.string(),
                (sdk / "Roslyn/bincore/csc.dll").string(),
                "-nologo",
                "-optimize",
                "-unsafe",
                "-warn:0",
                "-fullpaths",
                "-debug:embedded",
                "-d:ONLINE_JUDGE,BOJ",
                "-out:" + (build.out / "program.dll").string(),
                copy.string(),
                build.put("usings.cs", usings).string()};
  for (const Path& library : std::filesystem::directory_iterator(runtime)) {
    if (library.extension() == ".dll" && library.filename().string().starts_with("System") &&
        !contains(library.filename().string(), ".Native"))
      words.push_back("-r:" + library.string());
  }
  build.cached(host, sdk.string() + build.source.text, [&] { build.compile(words, settings); });
  build.put("out/program.runtimeconfig.json",
            R"({"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": ")" +
                runtime.filename().string() + "\"}}}");
  Command command{{host.string()}, settings};
  append(command.words, build.language.flags);
  command.words.push_back((build.out / "program.dll").string());
  return command;
}

Command on_mono(Build& build, const Path& mono, const Path& copy) {
  const Path compiler = build.locate({"mcs"});
  const Path program = build.out / "program.exe";
  try {
    build.cached(compiler, build.source.text, [&] {
      build.compile({compiler.string(), "-optimize+", "-unsafe", "-warn:0", "-fullpaths",
                     "-codepage:utf8", "-d:ONLINE_JUDGE,BOJ", "-r:System.Numerics",
                     "-out:" + program.string(), copy.string()});
    });
  } catch (const CompileError& error) {
    throw MachineError(say(text::mono_too_old, excerpt(error.what(), 8)));
  }
  Command command{{mono.string()}};
  append(command.words, build.language.flags);
  command.words.push_back(program.string());
  return command;
}

Executable build_csharp(Build& build) {
  constexpr std::int64_t reserved_mib = 256 << 10;  // .NET's collector
  build.reserved_mib = reserved_mib;
  const Path runtime = build.locate(build.language.programs);
  const Path copy = build.put_source("Main.cs", build.source.text);
  Command command = (runtime.stem() == "mono" ? on_mono : on_dotnet)(build, runtime, copy);
  command.reserved_mib = reserved_mib;
  return {command};
}

void classify_csharp(const Source& /*source*/, Outcome& outcome) {
  const std::string& err = outcome.err;
  if (outcome.usage.clean()) return;
  if (err.starts_with("Stack overflow") || contains(err, "StackOverflowException")) {
    outcome.symptom = Symptom::stack_overflow;
  } else if (contains(err, "Unhandled Exception") || contains(err, "Unhandled exception")) {
    outcome.symptom =
        contains(err, "OutOfMemoryException") ? Symptom::out_of_memory : Symptom::exception;
  }
}

}  // namespace

extern const Toolchain csharp_toolchain{.dialect = Dialect::java,
                                        .build = build_csharp,
                                        .classify = classify_csharp,
                                        .empty_program = "class P { static void Main() {} }"};

}  // namespace myosu::check
