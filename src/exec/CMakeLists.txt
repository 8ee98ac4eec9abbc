# A browser has files, and no processes.
if(EMSCRIPTEN)
  myosu_layer(KNOWS engine WITHOUT "/exec/(windows/|posix/|pool_scheduler|scratch|yaml)")
  target_sources(myosu_exec PRIVATE posix/platform.cpp)
  return()
endif()

if(WIN32)
  set(others "posix/")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MYOSU_PORTABLE)
  set(others "windows/|posix/portable")
else()
  set(others "windows/|posix/linux")
endif()

find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)  # the archive, so that a program can be static

myosu_layer(KNOWS engine USES "${YAML_LIBRARY}" WITHOUT "/exec/(${others})")
target_include_directories(myosu_exec SYSTEM PRIVATE "${YAML_INCLUDE_DIR}")
if(WIN32)
  target_compile_definitions(myosu_exec PRIVATE WIN32_LEAN_AND_MEAN NOGDI _WIN32_WINNT=0x0A00)
endif()
