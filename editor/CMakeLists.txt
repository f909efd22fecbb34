# Arrows point one way: app -> ui -> render -> preview -> core -> runtime, and cli -> preview.
find_package(PkgConfig REQUIRED)

set(layers core preview cli)
if(ALCOVE_BUILD_EDITOR)
    list(APPEND layers render ui app)
endif()
foreach(layer IN LISTS layers)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
        add_subdirectory(${layer})
    endif()
endforeach()
