# Release 1's example game and C header, against today's runtime.
set(released ${PROJECT_SOURCE_DIR}/tests/fixtures/version-1/programs)
add_executable(released_game)
alcove_sources(released_game ${released}/game.cpp)
target_link_libraries(released_game PRIVATE alcove::runtime)
get_target_property(beside_the_test ${program} RUNTIME_OUTPUT_DIRECTORY)
set_target_properties(released_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${beside_the_test})
add_dependencies(${program} released_game)
target_compile_definitions(${program} PRIVATE RELEASED_GAME="$<TARGET_FILE:released_game>")

target_sources(${program} PRIVATE runtime/bindings/script.c)
target_include_directories(${program} BEFORE PRIVATE ${released})
target_link_libraries(${program} PRIVATE alcove::c)
