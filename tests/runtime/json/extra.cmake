target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/runtime/src)
