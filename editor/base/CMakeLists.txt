add_library(alcove_base STATIC)
alcove_source_tree(alcove_base .)
target_include_directories(alcove_base PUBLIC ${PROJECT_SOURCE_DIR}/editor)
target_link_libraries(alcove_base
    PUBLIC alcove::runtime dependency::fmt Threads::Threads
    PRIVATE dependency::clipper dependency::fast_float dependency::glib $<$<PLATFORM_ID:Windows>:ntdll>)
if(MINGW)
    # So that std::filesystem calls platform/mingw_folders.cpp, which the standard library's DLL cannot.
    target_link_options(alcove_base INTERFACE -static-libstdc++ LINKER:--undefined=_wopendir)
endif()

if(NOT ALCOVE_BUILD_EDITOR)
    return()
endif()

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

embed(regularFontFile ${ALCOVE_REGULAR_FONT})
embed(strongFontFile ${ALCOVE_STRONG_FONT})
embed(iconFontFile ${ALCOVE_ICON_FONT})
embed(windowIconFile ${PROJECT_SOURCE_DIR}/editor/app/icon.png)
