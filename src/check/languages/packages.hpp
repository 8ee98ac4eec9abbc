// The command that installs each tool: on Debian and its relatives, on macOS and on Windows.
#pragma once

#include <string>

#include "core/target.hpp"

namespace myosu::check::packages {

struct Package {
  const char* on_debian;
  const char* on_mac;
  const char* on_pc;

  [[nodiscard]] std::string command() const {
    return on_windows ? on_pc : on_macos ? on_mac : on_debian;
  }
};

inline constexpr const char* winlibs = "winget install BrechtSanders.WinLibs.POSIX.UCRT";

// clang-format off
inline constexpr Package
    c{"sudo apt install gcc", "xcode-select --install", winlibs},
    cpp{"sudo apt install g++", "xcode-select --install", winlibs},
    java{"sudo apt install default-jdk-headless", "brew install --cask temurin", "winget install Microsoft.OpenJDK.21"},
    python{"sudo apt install python3", "brew install python", "winget install Python.Python.3.13"},
    pypy{"sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"},
    node{"sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"},
    rust{"sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup"},
    go{"sudo apt install golang-go", "brew install go", "winget install GoLang.Go"},
    dotnet{"micromamba install -c conda-forge dotnet-sdk", "brew install --cask dotnet-sdk", "winget install Microsoft.DotNet.SDK.8"},
    kotlin{"micromamba install -c conda-forge kotlin", "brew install kotlin", "wsl --install"},  // kotlinc is a batch file there
    git{"sudo apt install git", "xcode-select --install", "winget install Git.Git"};
// clang-format on

}  // namespace myosu::check::packages
