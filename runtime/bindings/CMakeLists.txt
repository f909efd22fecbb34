option(ALCOVE_STATIC_C_API "Make the C API a static library, for iOS and WebGL" OFF)
if(ALCOVE_STATIC_C_API)
    add_library(alcove_c STATIC)
else()
    add_library(alcove_c SHARED)
endif()
add_library(alcove::c ALIAS alcove_c)
alcove_source_tree(alcove_c c)
target_include_directories(alcove_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/c/include>)
target_link_libraries(alcove_c PRIVATE alcove_runtime)
target_compile_definitions(alcove_c PRIVATE ALCOVE_BUILDING_C_API)
set_target_properties(alcove_c PROPERTIES
    EXPORT_NAME c
    INTERFACE_COMPILE_FEATURES "" # Its users write C, and need no C++ compiler.
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)

if(MINGW)
    # One file to drop into a game, under the name that DllImport looks for.
    set_target_properties(alcove_c PROPERTIES PREFIX "")
    target_link_options(alcove_c PRIVATE -static)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(alcove_c PRIVATE LINKER:--exclude-libs,ALL)
endif()
