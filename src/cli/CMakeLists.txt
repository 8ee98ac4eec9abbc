find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(myosu_program ${sources})
set_target_properties(myosu_program PROPERTIES
  OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(myosu_program PRIVATE MYOSU_VERSION="${PROJECT_VERSION}")
target_link_libraries(myosu_program PRIVATE myosu_options myosu CLI11::CLI11)
# Parsing flags needs no speed, and optimising it takes a third of the build.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
