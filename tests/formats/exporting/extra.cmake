# Readers of what the exports write.
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(export_readers REQUIRED IMPORTED_TARGET stb)
target_link_libraries(${program} PRIVATE pugixml::pugixml PkgConfig::export_readers)
