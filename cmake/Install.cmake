include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/myosu")
install(TARGETS myosu EXPORT myosu)
install(TARGETS myosu_program)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT myosu NAMESPACE myosu:: FILE myosuTargets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(myosuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/myosuConfig.cmake "${PROJECT_BINARY_DIR}/myosuConfigVersion.cmake"
  DESTINATION "${package_folder}")
