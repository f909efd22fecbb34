# Arrows point one way: app -> ui -> render -> preview -> core -> runtime, and cli -> preview.
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(preview)
add_subdirectory(cli)
if(ALCOVE_BUILD_EDITOR)
    add_subdirectory(render)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
