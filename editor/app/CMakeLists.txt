find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

set(font_folders /usr/share/fonts /usr/local/share/fonts)
find_file(ALCOVE_REGULAR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
    PATHS ${font_folders} PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)
find_file(ALCOVE_STRONG_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf
    PATHS ${font_folders} PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)
find_file(ALCOVE_ICON_FONT NAMES fontawesome-webfont.ttf
    PATHS ${font_folders} PATH_SUFFIXES truetype/font-awesome fontawesome REQUIRED)

# Each file becomes a function that returns its bytes: see embedded_files.hpp.
add_library(alcove_embedded OBJECT)
target_include_directories(alcove_embedded PRIVATE ${PROJECT_SOURCE_DIR}/editor)
set_target_properties(alcove_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
function(embed name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source} -P ${script} VERBATIM)
    target_sources(alcove_embedded PRIVATE ${source})
endfunction()
embed(regularFontFile ${ALCOVE_REGULAR_FONT})
embed(strongFontFile ${ALCOVE_STRONG_FONT})
embed(iconFontFile ${ALCOVE_ICON_FONT})
embed(windowIconFile ${CMAKE_CURRENT_SOURCE_DIR}/icon.png)

add_executable(alcove-editor)
alcove_source_tree(alcove-editor .)
target_link_libraries(alcove-editor
    PRIVATE alcove_ui alcove_embedded CLI11::CLI11 PkgConfig::stb glfw ${CMAKE_DL_LIBS})
