# The plan's labels need a font on machines that have none, so its bytes become a source file: see canvas.hpp.
find_file(ALCOVE_REGULAR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)

set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/plan_font.cpp)
if(${ALCOVE_REGULAR_FONT} IS_NEWER_THAN ${source})
    file(READ ${ALCOVE_REGULAR_FONT} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
    file(WRITE ${source} "namespace alcove::editor {
const unsigned char* planFontFile() {
    static const unsigned char bytes[] = {${bytes}};
    return bytes;
}
}
")
endif()

add_library(alcove_plan_font OBJECT ${source})
set_target_properties(alcove_plan_font PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(alcove_core PRIVATE alcove_plan_font)
