#include "check/exec/platform.hpp"
#include "cli/local_runtime.hpp"
#include "messages/page.hpp"
#include "server/page_server.hpp"

namespace myosu::cli {
namespace {

// A new folder that is the current one for as long as this lasts.
class CurrentFolder {
 public:
  explicit CurrentFolder(Path folder) : folder_(std::move(folder)) {
    make_folder(folder_);
    std::filesystem::current_path(folder_);
  }
  CurrentFolder(const CurrentFolder&) = delete;
  CurrentFolder& operator=(const CurrentFolder&) = delete;
  ~CurrentFolder() {
    std::error_code gone;
    std::filesystem::current_path(before_, gone);
    remove_tree(folder_);
  }

 private:
  Path before_ = std::filesystem::current_path();
  Path folder_;
};

Path page_folder(const Options& options) {
  if (options.page) return *options.page;
  const std::string& typed = options.check.typed.at(0);
  return server::site_beside(
      real_path(find_program({typed}).value_or(os::as_program(typed).value_or(typed))));
}

}  // namespace

int serve(const Options& options) {
  server::Site site = server::read_site(page_folder(options));
  const check::JudgeRules* judge = judge_for(options.check);
  server::CheckThread checks;
  // It comes before the sockets, so that no program inherits one.
  LocalRuntime local(options.check, options.limits.threads, [&] { return checks.abandoned(); });
  const check::Runtime runtime = local.get();
  const auto checker = [&](const std::string& request, const page::Listener& listener) {
    std::string reply = page::with_failures_as_reply([&] {
      const CurrentFolder folder(local.scratch() / "page");
      return page::run_check(request, runtime, listener, judge);
    });
    runtime.programs.forget_builds();
    return reply;
  };
  server::PageServer server(options.port, std::move(site), checks, checker);
  if (const Sentence gaps = runtime.gaps(); !gaps.empty()) print_error(gaps, options.language);
  print(say(page::text::open_address, server.address(), server.port()).in(options.language) + "\n");
  speak_to_page();
  server.run_until([&] { return local.interrupted(); });
  return answered;
}

}  // namespace myosu::cli
