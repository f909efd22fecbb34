add_executable(alcove-editor WIN32)
alcove_source_tree(alcove-editor .)
alcove_program(alcove-editor "Alcove")
target_link_libraries(alcove-editor
    PRIVATE alcove_ui alcove_embedded dependency::cli11 dependency::stb dependency::glfw ${CMAKE_DL_LIBS})
if(MSVC)
    target_link_options(alcove-editor PRIVATE /ENTRY:mainCRTStartup)
endif()
