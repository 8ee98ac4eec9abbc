#include "check/exec/windows/process.hpp"

#include <psapi.h>

#include <map>
#include <span>

namespace myosu::check {
namespace {

using win32::require;

// Other workers start programs at the same time, and a pipe that one of those inherited would never
// close.
class OnlyInherits {
 public:
  explicit OnlyInherits(const std::array<HANDLE, 3>& handles) : handles_(handles) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    space_.resize(size);
    require(InitializeProcThreadAttributeList(get(), 1, 0, &size) != 0);
    for (HANDLE handle : handles_)
      SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    require(UpdateProcThreadAttribute(get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      static_cast<void*>(handles_.data()), sizeof handles_, nullptr,
                                      nullptr) != 0);
  }
  OnlyInherits(const OnlyInherits&) = delete;
  OnlyInherits& operator=(const OnlyInherits&) = delete;
  ~OnlyInherits() { DeleteProcThreadAttributeList(get()); }

  LPPROC_THREAD_ATTRIBUTE_LIST get() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(space_.data());
  }

 private:
  std::array<HANDLE, 3> handles_;
  std::vector<char> space_;
};

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(process, &counters, sizeof counters);
  return counters;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts_of(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &accounts, sizeof accounts,
                            nullptr);
  return accounts;
}

}  // namespace

// Windows wants them sorted, and takes no notice of case.
std::wstring environment_block(const Strings& settings) {
  std::map<std::wstring, std::wstring> by_name;
  for (const std::string& setting : settings) {
    std::wstring name = win32::wide(setting.substr(0, setting.find('=', 1)));
    CharUpperW(name.data());
    by_name.emplace(name, win32::wide(setting));
  }
  std::wstring block;
  for (const auto& [name, setting] : by_name) block.append(setting).push_back(L'\0');
  return block;
}

// Backslashes are doubled only before a quote.
std::wstring command_line(const Strings& words) {
  std::string line;
  for (const std::string& word : words) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\').push_back('"');
  }
  return win32::wide(line);
}

Process::Process(const Start& start) : job_(win32::own(CreateJobObjectW(nullptr, nullptr))) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits) != 0);
  OnlyInherits inherited(start.streams);
  STARTUPINFOEXW startup{{.cb = sizeof(STARTUPINFOEXW),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = start.streams[0],
                          .hStdOutput = start.streams[1],
                          .hStdError = start.streams[2]},
                         inherited.get()};
  // In a group of its own it gets no Ctrl-C. With no console to share it would open a window.
  const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                      EXTENDED_STARTUPINFO_PRESENT | (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION started{};
  require(CreateProcessAsUserW(start.token, win32::wide(start.words.at(0)).c_str(),
                               command_line(start.words).data(), nullptr, nullptr, TRUE, flags,
                               environment_block(start.environment).data(), start.folder.c_str(),
                               &startup.StartupInfo, &started) != 0);
  process_.reset(started.hProcess);
  const win32::Handle thread(started.hThread);
  if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    TerminateProcess(process_.get(), 1);
    throw std::system_error(error);
  }
  ResumeThread(thread.get());
}

bool Process::ends_within(DWORD milliseconds) const {
  return WaitForSingleObject(process_.get(), milliseconds) == WAIT_OBJECT_0;
}

// A job's own limit is on committed memory, and a judge counts only what is touched.
Process::Use Process::use() const {
  constexpr double ticks_a_second = 1e7;
  std::vector<ULONG_PTR> space(most_in_job + 2);
  auto* const list = reinterpret_cast<JOBOBJECT_BASIC_PROCESS_ID_LIST*>(space.data());
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, list,
                            static_cast<DWORD>(space.size() * sizeof(ULONG_PTR)), nullptr);
  SIZE_T bytes = 0;
  for (const ULONG_PTR id : std::span(&list->ProcessIdList[0], list->NumberOfProcessIdsInList)) {
    const win32::Handle member(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ,
                                           FALSE, static_cast<DWORD>(id)));
    if (member) bytes += memory_of(member.get()).WorkingSetSize;
  }
  bytes = std::max(bytes, memory_of(process_.get()).PeakWorkingSetSize);
  const auto accounts = accounts_of(job_.get());
  return {accounts.ActiveProcesses, static_cast<std::int64_t>(bytes >> 10),
          static_cast<double>(accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart) /
              ticks_a_second};
}

DWORD Process::end() {
  TerminateJobObject(job_.get(), 1);
  WaitForSingleObject(process_.get(), INFINITE);
  while (accounts_of(job_.get()).ActiveProcesses > 0) Sleep(1);
  DWORD code = 1;
  GetExitCodeProcess(process_.get(), &code);
  return code;
}

}  // namespace myosu::check
