add_executable(myosu_wasm bindings.cpp)
target_link_libraries(myosu_wasm PRIVATE myosu_api_headers myosu embind)
set_target_properties(myosu_wasm PROPERTIES
  OUTPUT_NAME myosu RUNTIME_OUTPUT_DIRECTORY "${PROJECT_SOURCE_DIR}/web/src/wasm")
# One file that loads nothing works the same in node, in a worker and under any bundler.
target_link_options(myosu_wasm PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sSINGLE_FILE -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sWASM_BIGINT)
