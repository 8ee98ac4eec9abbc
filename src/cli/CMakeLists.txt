find_package(CLI11 2.1 REQUIRED)

myosu_layer(KNOWS api problems USES CLI11::CLI11)
target_compile_definitions(myosu_cli PRIVATE MYOSU_VERSION="${PROJECT_VERSION}")

add_executable(myosu_program)
target_link_libraries(myosu_program PRIVATE myosu_cli myosu_check)
set_target_properties(myosu_program PROPERTIES
  OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
