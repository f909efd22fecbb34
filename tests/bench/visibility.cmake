set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON CACHE BOOL "")
find_package(CGAL REQUIRED)
target_link_libraries(${program} PRIVATE CGAL::CGAL)
