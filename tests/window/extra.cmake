pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
target_link_libraries(${program} PRIVATE PkgConfig::xcb)
