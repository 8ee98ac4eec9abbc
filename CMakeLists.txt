cmake_minimum_required(VERSION 3.25)
project(myosu VERSION 0.1.0 LANGUAGES CXX)

option(MYOSU_BENCHMARKS "Build the benchmarks" OFF)
option(MYOSU_FUZZER "Build the libFuzzer target (needs clang)" OFF)
option(MYOSU_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
add_subdirectory(src)

# Under add_subdirectory or FetchContent, the library is all that is built.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(EMSCRIPTEN)
  add_subdirectory(src/wasm)
  return()
endif()

include(cmake/Install.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING OR MYOSU_BENCHMARKS)
  add_library(myosu_naive OBJECT tests/naive/naive.cpp)
  target_link_libraries(myosu_naive PRIVATE myosu_options)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MYOSU_BENCHMARKS)
  add_subdirectory(bench)
  add_subdirectory(examples/winners)
endif()
if(MYOSU_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
