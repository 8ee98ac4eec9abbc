find_package(CLI11 2.1 REQUIRED)
find_package(yaml-cpp REQUIRED)


# The harness files become string literals.
file(GLOB harness_files CONFIGURE_DEPENDS ../check/harness/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${harness_files})
set(branches "")
foreach(file IN LISTS harness_files)
  cmake_path(GET file FILENAME name)
  file(READ "${file}" content)
  string(APPEND branches "  if (name == \"${name}\") return R\"harness(${content})harness\";\n")
endforeach()
file(CONFIGURE OUTPUT harness_files.cpp @ONLY CONTENT [[
#include <string_view>
namespace myosu::check {
std::string_view harness_file(std::string_view name) {
@branches@  return {};
}
}  // namespace myosu::check
]])

myosu_part(check ../check myosu_headers yaml-cpp)
target_sources(myosu_check PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/harness_files.cpp")
myosu_part(structure ../structure myosu_headers myosu_check)
myosu_part(problems ../problems myosu_headers myosu_check myosu_structure yaml-cpp)

# Its files each use one game's names unqualified.
set_target_properties(myosu_problems PROPERTIES UNITY_BUILD OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(myosu_program ${sources})
set_target_properties(myosu_program PROPERTIES
  OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(myosu_program PRIVATE MYOSU_VERSION="${PROJECT_VERSION}")
target_link_libraries(myosu_program PRIVATE
  myosu_options myosu_check myosu_structure myosu_problems myosu CLI11::CLI11 yaml-cpp)

# This code waits for other programs or for the library, so more optimising would only slow the build.
foreach(target myosu_program myosu_check myosu_structure myosu_problems)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
