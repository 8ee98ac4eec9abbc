#include "browser/browser_machine.hpp"

#include <map>

#include "check/exec/platform.hpp"
#include "messages/browser.hpp"

void myosu::os::widen_pipe(int /*descriptor*/) {}

namespace myosu::check {
namespace {

using emscripten::val;

val bytes_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(),
                                           reinterpret_cast<const std::uint8_t*>(bytes.data())))
      .call<val>("slice");
}

Outcome outcome_from(const val& reply) {
  static const std::map<std::string, Ending> endings{
      {"exited", Ending::exited},      {"signalled", Ending::signalled},
      {"time", Ending::time},          {"memory", Ending::memory},
      {"output", Ending::output},      {"stack", Ending::inconclusive},
      {"beyond", Ending::inconclusive}};
  const auto ending = reply["ending"].as<std::string>();
  if (ending == "cancelled") throw Cancelled();
  Outcome outcome{.err = reply["err"].as<std::string>()};
  if (ending == "lacking") throw Unavailable(say(text::browser_lacks, printable(outcome.err)));
  if (!endings.contains(ending)) {
    outcome.usage.ending = Ending::machine_failure;
    outcome.failure = say(text::browser_fails, printable(outcome.err));
    return outcome;
  }
  outcome.usage = {endings.at(ending), reply["code"].as<int>(), reply["seconds"].as<double>(),
                   reply["memoryKib"].as<int>(), ending == "stack"};
  outcome.out = reply["out"].as<std::string>();
  outcome.result_file = reply["resultFile"].as<std::string>();
  return outcome;
}

class BrowserRunner final : public Runner {
 public:
  BrowserRunner(const val& host, const Command& command)
      : program_(host.call<val>("open", val::array(command.words), val::array(command.environment),
                                command.tool)) {}
  BrowserRunner(const BrowserRunner&) = delete;
  BrowserRunner& operator=(const BrowserRunner&) = delete;
  ~BrowserRunner() override { program_.call<void>("close"); }

  Outcome run(const Request& request, const Worker& worker) override {
    val files = val::object();
    for (const File& file : request.files) files.set(file.name, bytes_of(file.content));
    val asked = val::object();
    asked.set("arguments", val::array(request.arguments));
    asked.set("input", bytes_of(request.input));
    asked.set("files", files);
    asked.set("resultFile", request.result_file);
    asked.set("seconds", request.limits.seconds);
    asked.set("memoryMib", static_cast<double>(request.limits.memory_mib));
    asked.set("outputMib", static_cast<double>(request.limits.output_mib));
    asked.set("warm", worker.warm);
    Outcome outcome = outcome_from(program_.call<val>("run", asked).await());
    outcome.warm = worker.warm;
    return outcome;
  }

 private:
  val program_;
};

}  // namespace

// The toolchains look for their programs as they do anywhere. The host knows them by these names.
BrowserMachine::BrowserMachine(val host) : host_(std::move(host)) {
  static int checks = 0;
  scratch_ = "/tmp/check" + std::to_string(++checks);
  make_folder(scratch_);
  if (checks > 1) return;
  make_folder("/bin");
  setenv("PATH", "/bin", 1);
  for (const Path program : {"/bin/python3", "/bin/node", "/bin/clang", "/bin/clang++"}) {
    write_file(program, "");
    permissions(program, std::filesystem::perms::all);
  }
}

std::unique_ptr<Runner> BrowserMachine::runner_for(Command cold,
                                                   std::optional<Command> /*server*/) {
  return std::make_unique<BrowserRunner>(host_, cold);
}

Sentence BrowserMachine::explain(const Sentence& what) const {
  return say(text::browser_fails, what);
}

std::optional<std::size_t> BrowserMachine::first_hit(std::size_t begin, std::size_t end,
                                                     const Job& job,
                                                     const std::function<bool()>& stop) {
  Worker worker = exclusive();
  worker.warm = true;
  for (std::size_t i = begin; i < end && !(stop && stop()); ++i) {
    if (worker.cancelled()) throw Cancelled();
    if (job(i, worker)) return i;
  }
  return {};
}

Worker BrowserMachine::exclusive() {
  return {0, false, [this] { return host_.call<bool>("cancelled"); }};
}

}  // namespace myosu::check
