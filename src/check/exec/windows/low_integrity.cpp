#include "check/exec/windows/low_integrity.hpp"

#include <aclapi.h>
#include <sddl.h>

namespace myosu::check {
namespace {

using win32::require;
using Local = std::unique_ptr<void, decltype(&LocalFree)>;

// Labels that the files and folders inside inherit, in the Security Descriptor Definition Language.
constexpr const wchar_t* low_label = L"S:(ML;OICI;NW;;;LW)";
constexpr const wchar_t* medium_label = L"S:(ML;OICI;NW;;;ME)";

// Null if it fails.
Local descriptor_of(const wchar_t* label) {
  PSECURITY_DESCRIPTOR parsed = nullptr;
  ConvertStringSecurityDescriptorToSecurityDescriptorW(label, SDDL_REVISION_1, &parsed, nullptr);
  return {parsed, &LocalFree};
}

// Returns Windows' code for the error.
DWORD set_label(const Path& folder, const wchar_t* label) {
  const Local descriptor = descriptor_of(label);
  if (!descriptor) return GetLastError();
  BOOL present = FALSE;
  BOOL defaulted = FALSE;
  PACL labels = nullptr;
  GetSecurityDescriptorSacl(descriptor.get(), &present, &labels, &defaulted);
  return SetNamedSecurityInfoW(const_cast<wchar_t*>(folder.c_str()), SE_FILE_OBJECT,
                               LABEL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, labels);
}

}  // namespace

win32::Handle low_integrity_token() {
  HANDLE handle = nullptr;
  require(
      OpenProcessToken(GetCurrentProcess(),
                       TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ADJUST_DEFAULT | TOKEN_ASSIGN_PRIMARY,
                       &handle) != 0);
  const win32::Handle own(handle);
  require(DuplicateTokenEx(own.get(), 0, nullptr, SecurityImpersonation, TokenPrimary, &handle) !=
          0);
  win32::Handle token(handle);
  PSID low = nullptr;
  require(ConvertStringSidToSidW(L"S-1-16-4096", &low) != 0);
  const Local level(low, &LocalFree);
  TOKEN_MANDATORY_LABEL label{{low, SE_GROUP_INTEGRITY}};
  require(SetTokenInformation(token.get(), TokenIntegrityLevel, &label,
                              sizeof label + GetLengthSid(low)) != 0);
  return token;
}

bool stops_writes(HANDLE token, const Path& folder) {
  const Path trial = folder / "trial";
  require(ImpersonateLoggedOnUser(token) != 0);
  const bool stopped =
      CreateDirectoryW(trial.c_str(), nullptr) == 0 && GetLastError() == ERROR_ACCESS_DENIED;
  RevertToSelf();
  RemoveDirectoryW(trial.c_str());
  return stopped;
}

win32::Handle low_integrity_pipe(std::string_view name) {
  constexpr DWORD buffer_bytes = 4096;
  const Local descriptor = descriptor_of(L"S:(ML;;NW;;;LW)");
  require(descriptor != nullptr);
  SECURITY_ATTRIBUTES attributes{sizeof attributes, descriptor.get(), FALSE};
  return win32::own(CreateNamedPipeW(
      win32::wide(name).c_str(),
      PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_bytes, buffer_bytes, 0, &attributes));
}

LowIntegrityFolders::LowIntegrityFolders(std::vector<Path> folders) : folders_(std::move(folders)) {
  for (const Path& folder : folders_) {
    if (const DWORD error = set_label(folder, low_label); error != ERROR_SUCCESS)
      throw std::system_error(static_cast<int>(error), std::system_category());
  }
}

LowIntegrityFolders::~LowIntegrityFolders() {
  for (const Path& folder : folders_) set_label(folder, medium_label);
}

}  // namespace myosu::check
