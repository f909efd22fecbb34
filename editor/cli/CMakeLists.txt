add_library(alcove_cli STATIC)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
alcove_sources(alcove_cli ${sources})
target_link_libraries(alcove_cli PUBLIC alcove_preview alcove_formats PRIVATE dependency::cli11)

target_compile_definitions(alcove_cli PRIVATE ALCOVE_VERSION="${PROJECT_VERSION}")

add_executable(alcove)
alcove_source_tree(alcove main)
alcove_program(alcove "Alcove's command line")
target_link_libraries(alcove PRIVATE alcove_cli)
