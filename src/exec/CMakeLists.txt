# A browser has files, and no processes.
if(EMSCRIPTEN)
  myosu_layer(KNOWS engine
    WITHOUT "/(cold_runner|foreground|interrupts|linux|local_machine|pool_scheduler|streams|supervisor|warm_[a-z]+|watch|yaml)\\.cpp$")
  return()
endif()

find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)

myosu_layer(KNOWS engine USES "${YAML_LIBRARY}")
target_include_directories(myosu_exec SYSTEM PRIVATE "${YAML_INCLUDE_DIR}")
