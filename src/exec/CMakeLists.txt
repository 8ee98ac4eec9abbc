find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)

myosu_layer(KNOWS engine USES "${YAML_LIBRARY}")
target_include_directories(myosu_exec SYSTEM PRIVATE "${YAML_INCLUDE_DIR}")
