find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
file(GLOB check_sources CONFIGURE_DEPENDS check/*.cpp)
add_executable(myosu_tests ${sources} ${check_sources})
# Two units, which build side by side.
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP games)
set_source_files_properties(${check_sources} PROPERTIES UNITY_GROUP check)
set_target_properties(myosu_tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(myosu_tests PRIVATE .)
set(places MYOSU_PROGRAM="$<TARGET_FILE:myosu_program>" MYOSU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(myosu_tests PRIVATE ${places} MYOSU_OLD_KERNEL="$<TARGET_FILE:old_kernel>")
target_link_libraries(myosu_tests PRIVATE
  myosu_api_headers myosu_naive myosu_check GTest::gmock GTest::gtest_main rapidcheck)
# A version manager's Python can take four times as long to start as the system's.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
if(EXISTS /usr/bin/python3)
  file(CREATE_LINK /usr/bin/python3 "${CMAKE_CURRENT_BINARY_DIR}/bin/python3" SYMBOLIC)
endif()
# The time goes to the library and the naive twins, so optimising the tests only slows the build.
target_compile_options(myosu_tests PRIVATE -O0)
add_library(old_kernel MODULE support/old_kernel.c)
target_link_libraries(old_kernel PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(myosu_tests myosu_program old_kernel)
gtest_discover_tests(myosu_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES TIMEOUT 600 ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_CURRENT_BINARY_DIR}/bin")

add_test(NAME Manual COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/manual_test.py")
set_tests_properties(Manual PROPERTIES TIMEOUT 1200
  ENVIRONMENT "MYOSU_PROGRAM=$<TARGET_FILE:myosu_program>"
  ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${CMAKE_CURRENT_BINARY_DIR}/bin")

# The threaded searches under ThreadSanitizer. Only the code that runs on threads is built again.
set(threaded solver.cpp rules.cpp forms.cpp generator.cpp)
list(TRANSFORM threaded PREPEND ../src/games/platforms/)
foreach(name batch beam census evaluation features lanes layer layout packed rules trail)
  list(APPEND threaded ../src/games/shisen/${name}.cpp)
endforeach()
add_executable(thread_tests EXCLUDE_FROM_ALL platforms_test.cpp shisen_beam_test.cpp
  support/property.cpp ${threaded})
target_include_directories(thread_tests PRIVATE .)
target_compile_options(thread_tests PRIVATE -O1 -fsanitize=thread)
target_link_options(thread_tests PRIVATE -fsanitize=thread)
target_link_libraries(thread_tests PRIVATE myosu_platforms_headers myosu_shisen_headers myosu_naive
  myosu_core myosu_messages GTest::gtest_main rapidcheck)

# myosu.exe under Wine, for scripts/test-windows.
add_executable(windows_tests EXCLUDE_FROM_ALL windows/windows_test.cpp support/program.cpp)
target_include_directories(windows_tests PRIVATE .)
target_compile_definitions(windows_tests PRIVATE ${places})
target_compile_options(windows_tests PRIVATE -O0)
target_link_libraries(windows_tests PRIVATE myosu_core_headers myosu GTest::gmock GTest::gtest_main)
