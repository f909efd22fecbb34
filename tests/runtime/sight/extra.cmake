alcove_sources(${program} ${CMAKE_CURRENT_SOURCE_DIR}/allocations/allocations.cpp)
