# The settings that all of the project's own code is compiled with.
add_library(myosu_options INTERFACE)
target_compile_features(myosu_options INTERFACE cxx_std_20)
target_include_directories(myosu_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(myosu_options INTERFACE
  -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  # Fused multiply-adds round differently, and a seed must give the same board everywhere.
  -ffp-contract=off
  # g++ 12 reports overlaps inside std::string that cannot happen.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  $<$<BOOL:${MYOSU_WERROR}>:-Werror>)

# myosu_expose(TARGET PATH): lets the users of TARGET include src/PATH, and nothing else of src.
function(myosu_expose target path)
  set(view "${PROJECT_BINARY_DIR}/layers/${target}/src")
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY "${view}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${path}" "${view}/${path}" RESULT failed SYMBOLIC)
  if(failed)  # Windows may not allow links, and the layers then go unchecked
    set(view "${PROJECT_SOURCE_DIR}/src")
  endif()
  target_include_directories(${target} INTERFACE "${view}")
endfunction()

# myosu_layer([KNOWS layer...] [USES library...] [WITHOUT regex]): this folder and those below it,
# as the target myosu_FOLDER.
# It can include only its own headers, those of the layers that it KNOWS, and theirs.
function(myosu_layer)
  cmake_parse_arguments(PARSE_ARGV 0 layer "" "WITHOUT" "KNOWS;USES")
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}/src" "${folder}")
  cmake_path(GET folder FILENAME name)
  list(TRANSFORM layer_KNOWS REPLACE ".+" "myosu_\\0_headers")

  add_library(myosu_${name}_headers INTERFACE)
  myosu_expose(myosu_${name}_headers "${path}")
  target_link_libraries(myosu_${name}_headers INTERFACE myosu_options ${layer_KNOWS})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(layer_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "${layer_WITHOUT}")
  endif()
  add_library(myosu_${name} OBJECT ${sources})
  target_link_libraries(myosu_${name} PRIVATE myosu_${name}_headers myosu_third_party ${layer_USES})
  set_target_properties(myosu_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(myosu_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()
