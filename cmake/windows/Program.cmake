# Gives a program what Windows expects of it: an icon, a version and a manifest. Elsewhere it does nothing.
if(WIN32)
    enable_language(RC)
endif()

function(alcove_program target description)
    if(NOT WIN32)
        return()
    endif()
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    configure_file(${here}/program.rc.in ${target}.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
        OBJECT_DEPENDS "${here}/alcove.ico;${here}/program.manifest")
    # As an object library, because the resource compiler takes none of the program's options.
    add_library(${target}_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_libraries(${target} PRIVATE ${target}_resources)

    # The limits on how deeply a file may nest assume Linux's 8 MB of stack.
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO /STACK:8388608)
    else()
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
endfunction()
