// Windows' own header, its handles and its strings.
#pragma once

#include <io.h>
#include <windows.h>

#include <filesystem>
#include <memory>
#include <system_error>

namespace myosu::win32 {

struct Close {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

/// Throws std::system_error with the last error, unless the call succeeded.
inline void require(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

inline Handle own(HANDLE handle) {
  require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return Handle(handle);
}

inline HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

inline std::wstring wide(std::string_view text) {
  const int bytes = static_cast<int>(text.size());
  std::wstring result(text.size(), L'\0');
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, result.data(), bytes));
  return result;
}

}  // namespace myosu::win32
