# What the games share is game.hpp and their list. No game knows another.
add_library(myosu_games_headers INTERFACE)
myosu_expose(myosu_games_headers games/game.hpp)
target_link_libraries(myosu_games_headers INTERFACE myosu_render_headers)

list(TRANSFORM games REPLACE ".+" "MYOSU_GAME(\\0)\n" OUTPUT_VARIABLE lines)
list(JOIN lines "" lines)
file(CONFIGURE OUTPUT generated/games/list.inc CONTENT "${lines}")
target_include_directories(myosu_games_headers INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/generated")

foreach(game IN LISTS games)
  add_subdirectory(${game})
endforeach()
