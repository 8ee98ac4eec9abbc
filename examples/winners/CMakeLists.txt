add_executable(winners winners.cpp)
set_target_properties(winners PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(winners PRIVATE myosu_options myosu)
