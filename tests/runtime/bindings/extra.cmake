if(NOT TARGET alcove_c)
    message(FATAL_ERROR "The tests need ALCOVE_BUILD_C_API")
endif()
target_sources(${program} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/script.c)
target_link_libraries(${program} PRIVATE alcove::c)

# Mono cannot load a library that was built with a sanitizer.
if(UNIX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME Embedding.CSharpUnderMono COMMAND ${CMAKE_CURRENT_LIST_DIR}/csharp-test.sh $<TARGET_FILE_DIR:alcove_c>)
    add_test(NAME Embedding.EnginePackagesUnderMono
        COMMAND ${CMAKE_CURRENT_LIST_DIR}/engines/mono-test.sh $<TARGET_FILE:alcove_c>)
    set_tests_properties(Embedding.CSharpUnderMono Embedding.EnginePackagesUnderMono PROPERTIES LABELS runtime)
endif()

if(UNIX AND TARGET alcove)
    add_test(NAME Embedding.ExampleGameInstalledAndFetched
        COMMAND ${CMAKE_CURRENT_LIST_DIR}/example-game-test.sh
            ${PROJECT_BINARY_DIR} $<TARGET_FILE:alcove> ${CMAKE_CXX_COMPILER} "${CMAKE_CXX_FLAGS}")
    set_tests_properties(Embedding.ExampleGameInstalledAndFetched PROPERTIES LABELS runtime TIMEOUT 900)
endif()

# Scripts build these two for real. This target only puts them before clang-tidy.
add_library(alcove_script_built OBJECT EXCLUDE_FROM_ALL)
alcove_sources(alcove_script_built
    ${PROJECT_SOURCE_DIR}/examples/cpp/game.cpp ${CMAKE_CURRENT_LIST_DIR}/standalone/main.c)
target_link_libraries(alcove_script_built PRIVATE alcove::runtime alcove::c)
