# The fonts that are built into the editor. Name a folder that holds them, or each file.
set(ALCOVE_FONT_DIR "$ENV{ALCOVE_FONT_DIR}" CACHE PATH "A folder with the Inter and Font Awesome 4.7 fonts in it")

function(alcove_font variable what)
    find_file(${variable} NAMES ${ARGN} DOC "${what}"
        HINTS ${ALCOVE_FONT_DIR}
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter truetype/font-awesome fontawesome
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        list(JOIN ARGN " or " names)
        alcove_note_missing("${what}: put ${names} in a folder, and name that in ALCOVE_FONT_DIR")
    endif()
endfunction()

alcove_font(ALCOVE_REGULAR_FONT "The font Inter Regular" Inter-Regular.otf Inter-Regular.ttf)
alcove_font(ALCOVE_STRONG_FONT "The font Inter SemiBold" Inter-SemiBold.otf Inter-SemiBold.ttf)
alcove_font(ALCOVE_ICON_FONT "Font Awesome 4.7" fontawesome-webfont.ttf)
