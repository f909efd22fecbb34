# In order: each folder is one target, and may use only those above it. scripts/lint holds the includes to that.
add_subdirectory(base)
add_subdirectory(document)
add_subdirectory(analysis)
add_subdirectory(tools)
add_subdirectory(generate)
add_subdirectory(formats)
add_subdirectory(session)
add_subdirectory(preview)
add_subdirectory(cli)
if(ALCOVE_BUILD_EDITOR)
    add_subdirectory(render)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()

# All that edits, checks and converts levels, for programs that want it under one name.
add_library(alcove_core INTERFACE)
target_link_libraries(alcove_core INTERFACE alcove_session alcove_tools alcove_generate)
