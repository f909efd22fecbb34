find_package(embree REQUIRED)
target_link_libraries(${program} PRIVATE embree)
