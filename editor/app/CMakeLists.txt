find_package(CLI11 REQUIRED)
find_package(Freetype REQUIRED)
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
set(embedded "#include \"app/embedded_files.hpp\"\n\nnamespace alcove::editor::app {\n")
function(embed name file)
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
    string(APPEND embedded
        "std::span<const unsigned char> ${name}() {\n    static const unsigned char bytes[] = {${bytes}};\n"
        "    return bytes;\n}\n")
    set(embedded "${embedded}" PARENT_SCOPE)
endfunction()

set(embedded_source ${CMAKE_CURRENT_BINARY_DIR}/generated/embedded_files.cpp)
set(files ${ALCOVE_REGULAR_FONT} ${ALCOVE_STRONG_FONT} ${ALCOVE_ICON_FONT})
if(NOT EXISTS ${embedded_source} OR NOT files STREQUAL "${ALCOVE_EMBEDDED_FILES}")
    embed(regularFontFile ${ALCOVE_REGULAR_FONT})
    embed(strongFontFile ${ALCOVE_STRONG_FONT})
    embed(iconFontFile ${ALCOVE_ICON_FONT})
    file(WRITE ${embedded_source} "${embedded}}\n")
    set(ALCOVE_EMBEDDED_FILES "${files}" CACHE INTERNAL "What embedded_files.cpp was made from")
endif()
add_library(alcove_embedded OBJECT ${embedded_source})
target_include_directories(alcove_embedded PRIVATE ${PROJECT_SOURCE_DIR}/editor)
set_target_properties(alcove_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

add_executable(alcove-editor)
alcove_source_tree(alcove-editor .)
target_link_libraries(alcove-editor
    PRIVATE alcove_ui alcove_embedded CLI11::CLI11 PkgConfig::stb glfw Freetype::Freetype ${CMAKE_DL_LIBS})
