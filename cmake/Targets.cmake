# The settings that all of the project's own code is compiled with.
add_library(myosu_options INTERFACE)
target_compile_features(myosu_options INTERFACE cxx_std_20)
target_include_directories(myosu_options INTERFACE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_compile_options(myosu_options INTERFACE
  -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  # Fused multiply-adds round differently, and a seed must give the same board everywhere.
  -ffp-contract=off
  # g++ 12 reports overlaps inside std::string that cannot happen.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  $<$<BOOL:${MYOSU_WERROR}>:-Werror>)

# myosu_part(NAME FOLDER [LIBRARIES...]): the sources of one folder as the target myosu_NAME.
function(myosu_part name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(myosu_${name} OBJECT ${sources})
  target_link_libraries(myosu_${name} PRIVATE myosu_options ${ARGN})
  set_target_properties(myosu_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(myosu_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  set_property(DIRECTORY APPEND PROPERTY myosu_objects $<TARGET_OBJECTS:myosu_${name}>)
endfunction()
