#include "check/exec/build_cache.hpp"
#include "check/languages/build.hpp"

namespace myosu::check {
namespace {

Executable build_go(Build& build) {
  constexpr std::int64_t reserved_mib = 4096;
  constexpr std::int64_t overflow_mib = 1536;  // a stack doubles by copying, up to a gigabyte
  constexpr std::uintmax_t most_cache_mib = 512;
  build.reserved_mib = reserved_mib;
  const Path go = build.locate(build.language.programs);
  const std::string version = build.ask({go.string(), "version"}).out;
  build.allow_toolchain(trimmed_lines(build.ask({go.string(), "env", "GOROOT"}).out));
  Strings words{go.string(), "build", "-o", build.program()};
  append(words, build.language.flags);
  words.push_back(build.put_source("main.go", build.source.text).string());
  // Go cannot build without a cache.
  Path cache = cache_folder("go");
  std::error_code unusable;
  create_directories(cache, unusable);
  if (unusable) cache = build.folder / "cache";
  build.tools_access.writable = {cache};
  trim_cache(cache, most_cache_mib);
  build.cached(go, version + build.source.text,
               [&] { build.compile(words, {"GO111MODULE=off", "GOCACHE=" + cache.string()}); });
  return {.cold = {.words = {build.program()}, .reserved_mib = reserved_mib},
          .overflow_mib = overflow_mib};
}

// The runtime exits with 2, after the frames of a goroutine.
void classify_go(const Source& /*source*/, Outcome& outcome) {
  if (outcome.usage.code != 2 || !contains(outcome.err, "\ngoroutine ")) return;
  outcome.symptom = contains(outcome.err, "fatal error: stack overflow") ? Symptom::stack_overflow
                    : contains(outcome.err, "out of memory")             ? Symptom::out_of_memory
                                                                         : Symptom::exception;
}

}  // namespace

extern const Toolchain go_toolchain{.dialect = Dialect::javascript,
                                    .build = build_go,
                                    .classify = classify_go,
                                    .native = true,
                                    .empty_program = "package main\nfunc main() {}\n",
                                    .version_flag = "version"};

}  // namespace myosu::check
