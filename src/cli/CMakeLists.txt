myosu_layer(KNOWS server)
if(NOT CMAKE_CROSSCOMPILING)
  find_package(CLI11 2.1 REQUIRED)
  target_link_libraries(myosu_cli PRIVATE CLI11::CLI11)
endif()
target_compile_definitions(myosu_cli PRIVATE MYOSU_VERSION="${PROJECT_VERSION}")

add_executable(myosu_program)
target_link_libraries(myosu_program PRIVATE myosu_cli myosu_server myosu_page myosu_check)
set_target_properties(myosu_program PROPERTIES
  OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(WIN32)
  enable_language(RC)
  target_sources(myosu_program PRIVATE windows/myosu.rc)
  target_include_directories(myosu_program PRIVATE windows)
  # Threads get this stack too. It is what Linux gives.
  target_link_options(myosu_program PRIVATE -static -Wl,--stack,8388608
    -Wl,--wrap=mbrtowc)  # see src/check/exec/windows/utf8_paths.cpp
elseif(NOT APPLE)
  # For the packages: it runs on any Linux.
  add_executable(myosu_static EXCLUDE_FROM_ALL $<TARGET_OBJECTS:myosu_cli>)
  target_link_libraries(myosu_static PRIVATE myosu_server myosu_page myosu_check)
  target_link_options(myosu_static PRIVATE -static -s)
  set_target_properties(myosu_static PROPERTIES
    OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/static")
endif()
