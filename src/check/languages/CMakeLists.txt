if(EMSCRIPTEN)
  myosu_layer(KNOWS exec syntax judges WITHOUT "local_compiler|precompiled")
else()
  myosu_layer(KNOWS exec syntax judges WITHOUT browser_compiler)
endif()

# A language's other files become string literals.
file(GLOB files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */*.*)
list(FILTER files EXCLUDE REGEX "\\.[ch]pp$|(^|/)\\.")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(branches "")
foreach(name IN LISTS files)
  file(READ "${name}" content)
  string(APPEND branches "  if (name == \"${name}\") return R\"embedded(${content})embedded\";\n")
endforeach()
file(CONFIGURE OUTPUT embedded_files.cpp @ONLY CONTENT [[
#include <string_view>
namespace myosu::check {
std::string_view embedded_file(std::string_view name) {
@branches@  return {};
}
}  // namespace myosu::check
]])
target_sources(myosu_languages PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
