# Debian has no grammars, and their makers publish their sources through npm.
set(folder "${PROJECT_BINARY_DIR}/grammars")
set(modules "${folder}/node_modules")
foreach(name package.json package-lock.json .npmrc)
  configure_file(${name} "${folder}/${name}" COPYONLY)
endforeach()
if("${folder}/package-lock.json" IS_NEWER_THAN "${modules}/.package-lock.json")
  find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  execute_process(COMMAND "${NPM}" ci --prefer-offline --no-audit --no-fund --loglevel=error
    WORKING_DIRECTORY "${folder}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

set(languages c cpp java javascript python)
if(EMSCRIPTEN)
  # The page downloads each grammar when it first needs it.
  foreach(language IN LISTS languages)
    file(COPY "${modules}/tree-sitter-${language}/tree-sitter-${language}.wasm"
      DESTINATION "${PROJECT_SOURCE_DIR}/web/page/check/wasm")
  endforeach()
  return()
endif()

set(runtime "${modules}/tree-sitter/vendor/tree-sitter/lib")
add_library(tree_sitter STATIC "${runtime}/src/lib.c")
foreach(language IN LISTS languages)
  file(GLOB sources "${modules}/tree-sitter-${language}/src/*.c")
  target_sources(tree_sitter PRIVATE ${sources})
endforeach()
target_include_directories(tree_sitter SYSTEM PUBLIC "${runtime}/include" PRIVATE "${runtime}/src")
target_compile_options(tree_sitter PRIVATE -O1 -w)
set_target_properties(tree_sitter PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
