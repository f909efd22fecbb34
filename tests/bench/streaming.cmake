alcove_sources(${program} ${PROJECT_SOURCE_DIR}/tests/allocations/allocations.cpp)
