add_executable(fuzz_readers readers.cpp)
target_link_libraries(fuzz_readers PRIVATE myosu_api_headers myosu)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)

add_executable(fuzz_page page.cpp)
target_include_directories(fuzz_page PRIVATE ..)
target_link_libraries(fuzz_page PRIVATE myosu_statement_headers myosu_statement myosu_spec myosu_input myosu)
target_link_options(fuzz_page PRIVATE -fsanitize=fuzzer)
