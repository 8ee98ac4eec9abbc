find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(myosu_bench ${sources})
set_target_properties(myosu_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(myosu_bench PRIVATE ../tests)
target_link_libraries(myosu_bench PRIVATE
  myosu_sets_headers myosu_platforms_headers myosu_coin_headers myosu_shisen_headers
  myosu_naive myosu benchmark::benchmark_main Boost::headers)

foreach(name undecided weights)
  add_executable(shisen_${name} ${name}/main.cpp)
  set_target_properties(shisen_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(shisen_${name} PRIVATE . ../tests)
  target_link_libraries(shisen_${name} PRIVATE myosu_shisen_headers myosu_naive myosu)
endforeach()
