cmake_minimum_required(VERSION 3.25)
project(timer LANGUAGES CXX)

add_subdirectory("${MYOSU_SOURCE}" myosu)
add_executable(timer timer.cpp)
target_link_libraries(timer PRIVATE myosu::myosu)
