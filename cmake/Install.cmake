include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/myosu")
install(TARGETS myosu EXPORT myosu)
install(TARGETS myosu_program)
# For `myosu serve`, if scripts/build-web has made it.
install(FILES web/site/index.html DESTINATION "${CMAKE_INSTALL_DATADIR}/myosu/page" OPTIONAL)
install(DIRECTORY web/site/assets DESTINATION "${CMAKE_INSTALL_DATADIR}/myosu/page" OPTIONAL)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT myosu NAMESPACE myosu:: FILE myosuTargets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(myosuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/myosuConfig.cmake "${PROJECT_BINARY_DIR}/myosuConfigVersion.cmake"
  DESTINATION "${package_folder}")
