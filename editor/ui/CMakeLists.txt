find_package(imgui CONFIG QUIET)
if(TARGET imgui::imgui)
    set(imgui_libraries imgui::imgui)
else()
    # Debian's imgui.pc names neither the backends' folder nor FreeType, which must follow it on the link line.
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_package(Freetype REQUIRED)
    find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
    target_include_directories(PkgConfig::imgui INTERFACE ${IMGUI_BACKENDS_DIR})
    set(imgui_libraries PkgConfig::imgui Freetype::Freetype)
endif()

pkg_check_modules(gio REQUIRED IMPORTED_TARGET GLOBAL gio-2.0)

add_library(alcove_ui STATIC)
alcove_source_tree(alcove_ui .)
target_link_libraries(alcove_ui PUBLIC alcove_render alcove_session ${imgui_libraries} PRIVATE PkgConfig::gio)
target_compile_definitions(alcove_ui PUBLIC ALCOVE_VERSION="${PROJECT_VERSION}")
