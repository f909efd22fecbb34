if(TARGET dependency::glad)
    add_library(alcove_glad INTERFACE)
    target_link_libraries(alcove_glad INTERFACE dependency::glad)
    target_compile_definitions(alcove_glad INTERFACE ALCOVE_GLAD_1)
else()
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
    add_custom_command(
        OUTPUT ${generated}/src/gl.c ${generated}/include/glad/gl.h
        COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${generated} c
        COMMENT "Generating the OpenGL loader"
        VERBATIM)
    file(MAKE_DIRECTORY ${generated}/include)
    add_library(alcove_glad STATIC ${generated}/src/gl.c ${generated}/include/glad/gl.h)
    target_include_directories(alcove_glad SYSTEM PUBLIC ${generated}/include)
    add_dependencies(alcove_generated alcove_glad)
endif()

add_library(alcove_render STATIC)
alcove_source_tree(alcove_render .)
target_link_libraries(alcove_render PUBLIC alcove_preview alcove_glad PRIVATE alcove_formats dependency::glm)
