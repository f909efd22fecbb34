# Encoders of what the reader decodes.
find_package(PkgConfig REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco_encoder REQUIRED IMPORTED_TARGET draco)
target_link_libraries(${program} PRIVATE PkgConfig::draco_encoder meshoptimizer::meshoptimizer)
