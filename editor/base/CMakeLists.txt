find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)

add_library(alcove_base STATIC)
alcove_source_tree(alcove_base .)
target_include_directories(alcove_base PUBLIC ${PROJECT_SOURCE_DIR}/editor)
target_link_libraries(alcove_base PUBLIC alcove::runtime fmt::fmt Threads::Threads PRIVATE PkgConfig::clipper PkgConfig::glib)

if(NOT ALCOVE_BUILD_EDITOR)
    return()
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts)
find_file(ALCOVE_REGULAR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
    PATHS ${font_folders} PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)

# Each file becomes a function that returns its bytes: see embedded_files.hpp.
add_library(alcove_embedded STATIC)
target_include_directories(alcove_embedded PRIVATE ${PROJECT_SOURCE_DIR}/editor)
set_target_properties(alcove_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
function(embed name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source} -P ${script} VERBATIM)
    target_sources(alcove_embedded PRIVATE ${source})
endfunction()

find_file(ALCOVE_STRONG_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf
    PATHS ${font_folders} PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)
find_file(ALCOVE_ICON_FONT NAMES fontawesome-webfont.ttf
    PATHS ${font_folders} PATH_SUFFIXES truetype/font-awesome fontawesome REQUIRED)
embed(regularFontFile ${ALCOVE_REGULAR_FONT})
embed(strongFontFile ${ALCOVE_STRONG_FONT})
embed(iconFontFile ${ALCOVE_ICON_FONT})
embed(windowIconFile ${PROJECT_SOURCE_DIR}/editor/app/icon.png)
