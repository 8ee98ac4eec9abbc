# The library. Its three dependencies are headers, so its users need none of them.
add_library(myosu_third_party INTERFACE)
target_compile_definitions(myosu_third_party INTERFACE FMT_HEADER_ONLY)
if(CMAKE_CROSSCOMPILING)
  # Another system's compiler must not see this one's C headers, so it gets links to just these.
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/headers")
  set(entries fmt nlohmann utf8 utf8.h)
  if(NOT EMSCRIPTEN)
    list(APPEND entries CLI)
    find_package(Threads REQUIRED)
  endif()
  foreach(entry IN LISTS entries)
    find_file(${entry}_path ${entry} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH
      NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${${entry}_path}" "${PROJECT_BINARY_DIR}/headers/${entry}" SYMBOLIC)
  endforeach()
  target_include_directories(myosu_third_party SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/headers")
else()
  find_package(fmt 9 REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(myosu_third_party INTERFACE fmt::fmt-header-only nlohmann_json::nlohmann_json)
  target_include_directories(myosu_third_party SYSTEM INTERFACE "${UTFCPP_INCLUDE_DIR}")
endif()

# The one list of games. The code reads it as games/list.inc.
set(games coin sets platforms shisen)

foreach(layer messages core render games api)
  add_subdirectory(${layer})
endforeach()
set(objects messages core render ${games} api)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:myosu_\\0>")
add_library(myosu STATIC ${objects})
add_library(myosu::myosu ALIAS myosu)
target_compile_features(myosu PUBLIC cxx_std_20)
target_include_directories(myosu PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
if(NOT EMSCRIPTEN)
  target_link_libraries(myosu PRIVATE Threads::Threads)
endif()

if((EMSCRIPTEN AND NOT MYOSU_BROWSER_CHECK) OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# `check` and the command line. They wait for other programs or for the library, so more optimising
# would only slow the build. Their assertions stay on.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
string(REPLACE "-DNDEBUG" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_subdirectory(check)
add_subdirectory(page)
if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(server)
  add_subdirectory(cli)
endif()
