myosu_layer(KNOWS page)

add_executable(myosu_browser_check)
target_link_libraries(myosu_browser_check PRIVATE myosu_browser myosu_page myosu_check embind)
set_target_properties(myosu_browser_check PROPERTIES
  OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY "${PROJECT_SOURCE_DIR}/web/page/check/wasm")
# The engine waits for programs in other workers. With no SharedArrayBuffer that takes Asyncify,
# which cannot pass WebAssembly's own exceptions. Hence a build apart from the package's.
target_link_options(myosu_browser_check PRIVATE -Os -g0
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=4MB -sWASM_BIGINT -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144 -sASSERTIONS=0
  -sEXPORTED_RUNTIME_METHODS=FS)
