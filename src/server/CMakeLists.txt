myosu_layer(KNOWS page)

# Boost.Beast is only headers. Another system's compiler must not see this one's C headers, so it
# gets a link to just these.
find_path(BEAST_INCLUDE_DIR boost/beast.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(view "${CMAKE_CURRENT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${view}")
file(CREATE_LINK "${BEAST_INCLUDE_DIR}/boost" "${view}/boost" RESULT failed SYMBOLIC)
if(failed)
  set(view "${BEAST_INCLUDE_DIR}")
endif()
target_include_directories(myosu_server SYSTEM PRIVATE "${view}")
# Boost 1.74 would use what C++20 has removed.
target_compile_definitions(myosu_server PRIVATE BOOST_ASIO_HAS_STD_INVOKE_RESULT BOOST_ASIO_DISABLE_CO_AWAIT)
# It is slow to compile, and brings in the system's macros.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  target_compile_definitions(myosu_server PRIVATE _WIN32_WINNT=0x0A00)
  target_link_libraries(myosu_server PUBLIC ws2_32 mswsock)
endif()
