find_package(embree 3 REQUIRED)
target_link_libraries(${program} PRIVATE embree)
