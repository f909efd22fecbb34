cmake_minimum_required(VERSION 3.25)
project(alcove_example_game LANGUAGES CXX)

set(ALCOVE_GIT_URL "" CACHE STRING "Fetch Alcove from this repository instead of finding an installed copy")
set(ALCOVE_GIT_TAG main CACHE STRING "The tag, branch or commit to fetch")

if(ALCOVE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(alcove GIT_REPOSITORY ${ALCOVE_GIT_URL} GIT_TAG ${ALCOVE_GIT_TAG})
    FetchContent_MakeAvailable(alcove)
else()
    find_package(alcove 1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE alcove::runtime)
