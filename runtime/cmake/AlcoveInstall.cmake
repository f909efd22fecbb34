# The component "runtime": what a game needs for find_package(alcove).
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/alcove)
set(libraries alcove_runtime)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT runtime)
if(ALCOVE_BUILD_C_API)
    list(APPEND libraries alcove_c)
    install(DIRECTORY bindings/c/include/ TYPE INCLUDE COMPONENT runtime)
    install(DIRECTORY bindings/csharp DESTINATION ${CMAKE_INSTALL_DATADIR}/alcove COMPONENT runtime
        FILES_MATCHING PATTERN *.cs)
endif()

install(TARGETS ${libraries} EXPORT alcove COMPONENT runtime INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
# The installed runtime depends on no other package, so the list of targets is the whole configuration.
install(EXPORT alcove NAMESPACE alcove:: FILE alcove-config.cmake DESTINATION ${package_folder} COMPONENT runtime)

write_basic_package_version_file(alcove-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/alcove-config-version.cmake DESTINATION ${package_folder} COMPONENT runtime)
