# Every library that the programs and tests use. The test Build.VcpkgAsksForWhatCMakeFinds holds vcpkg.json to this.
include(${CMAKE_CURRENT_LIST_DIR}/FindDependency.cmake)

find_package(Threads REQUIRED)
alcove_dependency(json WHAT "nlohmann/json 3.11" VCPKG nlohmann-json
    PACKAGE nlohmann_json 3.11 CONFIG TARGETS nlohmann_json::nlohmann_json PKG_CONFIG nlohmann_json>=3.11)
if(NOT TARGET nlohmann_json::nlohmann_json)
    add_library(nlohmann_json::nlohmann_json ALIAS dependency::json) # The runtime knows it by this name.
endif()

if(ALCOVE_BUILD_TOOLS)
    if(NOT PKG_CONFIG_FOUND)
        alcove_note_missing("pkg-config, by which GLib and Pango are found (vcpkg: pkgconf)")
    endif()
    alcove_dependency(assimp WHAT "Assimp 5.2" VCPKG assimp
        PACKAGE assimp CONFIG TARGETS assimp::assimp PKG_CONFIG assimp)
    # Bullet's own package has no targets; vcpkg's has.
    alcove_dependency(bullet WHAT "Bullet 3, in single precision" VCPKG bullet3
        PACKAGE Bullet CONFIG TARGETS BulletDynamics PKG_CONFIG bullet
        HEADERS btBulletDynamicsCommon.h FOLDERS bullet LIBRARIES BulletDynamics BulletCollision LinearMath)
    alcove_dependency(cli11 WHAT "CLI11 2.1" VCPKG cli11
        PACKAGE CLI11 CONFIG TARGETS CLI11::CLI11 PKG_CONFIG CLI11 HEADERS CLI/CLI.hpp HEADER_ONLY)
    alcove_dependency(clipper WHAT "Clipper 6.4, also called polyclipping" VCPKG polyclipping
        PACKAGE polyclipping CONFIG TARGETS polyclipping::polyclipping PKG_CONFIG polyclipping
        HEADERS clipper.hpp FOLDERS polyclipping LIBRARIES polyclipping)
    alcove_dependency(csv WHAT "libcsv 3" VCPKG libcsv HEADERS csv.h LIBRARIES csv)
    alcove_dependency(draco WHAT "Draco 1.5" VCPKG draco PACKAGE draco CONFIG TARGETS draco::draco PKG_CONFIG draco)
    alcove_dependency(fast_float WHAT "fast_float 3.9" VCPKG fast-float
        PACKAGE FastFloat CONFIG TARGETS FastFloat::fast_float HEADERS fast_float/fast_float.h HEADER_ONLY)
    alcove_dependency(fmt WHAT "fmt 9" VCPKG fmt PACKAGE fmt CONFIG TARGETS fmt::fmt PKG_CONFIG fmt)
    alcove_dependency(glib WHAT "GLib 2.74" VCPKG glib PKG_CONFIG glib-2.0)
    alcove_dependency(glm WHAT "GLM 0.9.9" VCPKG glm
        PACKAGE glm CONFIG TARGETS glm::glm PKG_CONFIG glm HEADERS glm/glm.hpp HEADER_ONLY)
    alcove_dependency(meshoptimizer WHAT "meshoptimizer 0.18" VCPKG meshoptimizer
        PACKAGE meshoptimizer CONFIG TARGETS meshoptimizer::meshoptimizer HEADERS meshoptimizer.h LIBRARIES meshoptimizer)
    alcove_dependency(pango WHAT "Pango 1.50, with Cairo" VCPKG pango PKG_CONFIG pangocairo)
    alcove_dependency(pugixml WHAT "pugixml 1.13" VCPKG pugixml
        PACKAGE pugixml CONFIG TARGETS pugixml::pugixml PKG_CONFIG pugixml)
    alcove_dependency(recast WHAT "Recast Navigation 1.5.1" VCPKG recastnavigation
        PACKAGE recastnavigation CONFIG TARGETS RecastNavigation::Recast PKG_CONFIG recastnavigation
        HEADERS Recast.h FOLDERS recastnavigation LIBRARIES Recast)
    alcove_dependency(stb WHAT "stb_image and stb_image_write" VCPKG stb
        PKG_CONFIG stb HEADERS stb_image.h FOLDERS stb HEADER_ONLY)
    alcove_dependency(tinygltf WHAT "TinyGLTF 2.7" VCPKG tinygltf
        PACKAGE TinyGLTF CONFIG TARGETS TinyGLTF::TinyGLTF PKG_CONFIG tinygltf HEADERS tiny_gltf.h HEADER_ONLY)
    alcove_dependency(xxhash WHAT "xxHash 0.8" VCPKG xxhash
        PACKAGE xxHash CONFIG TARGETS xxHash::xxhash PKG_CONFIG libxxhash)
    alcove_dependency(yaml WHAT "yaml-cpp 0.7" VCPKG yaml-cpp
        PACKAGE yaml-cpp CONFIG TARGETS yaml-cpp::yaml-cpp yaml-cpp PKG_CONFIG yaml-cpp)
    alcove_dependency(zlib WHAT "zlib" VCPKG zlib PACKAGE ZLIB TARGETS ZLIB::ZLIB PKG_CONFIG zlib)
    alcove_dependency(zstd WHAT "Zstandard 1.5" VCPKG zstd
        PACKAGE zstd CONFIG TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static PKG_CONFIG libzstd)
endif()

if(ALCOVE_BUILD_EDITOR)
    alcove_dependency(freetype WHAT "FreeType 2" VCPKG freetype
        PACKAGE Freetype TARGETS Freetype::Freetype PKG_CONFIG freetype2)
    alcove_dependency(glfw WHAT "GLFW 3.3" VCPKG glfw3 PACKAGE glfw3 3.3 CONFIG TARGETS glfw PKG_CONFIG glfw3>=3.3)
    alcove_dependency(imgui WHAT "Dear ImGui 1.86 to 1.92, built with its OpenGL 3 backend and FreeType" VCPKG imgui
        PACKAGE imgui CONFIG TARGETS imgui::imgui PKG_CONFIG imgui
        HEADERS imgui.h imgui_impl_opengl3.h FOLDERS imgui imgui/backends backends LIBRARIES imgui)
    target_link_libraries(dependency::imgui INTERFACE dependency::freetype) # Debian's imgui.pc leaves it out.
    alcove_dependency(utfcpp WHAT "UTF8-CPP 3.2" VCPKG utfcpp HEADERS utf8.h FOLDERS utf8cpp HEADER_ONLY)
    if(NOT WIN32)
        alcove_dependency(gio WHAT "GIO, a part of GLib" VCPKG glib PKG_CONFIG gio-2.0)
    endif()

    # Debian has glad 2, a program that writes the loader. vcpkg has a loader that glad 1 wrote.
    find_program(GLAD_PROGRAM glad)
    find_package(glad CONFIG QUIET)
    if(TARGET glad::glad OR NOT GLAD_PROGRAM)
        alcove_dependency(glad WHAT "the program glad 2, as from `pip install glad2`" VCPKG glad TARGETS glad::glad)
    endif()

    include(${CMAKE_CURRENT_LIST_DIR}/Fonts.cmake)
endif()

if(ALCOVE_BUILD_TESTS)
    alcove_dependency(gtest WHAT "GoogleTest 1.12, with GoogleMock" VCPKG gtest
        PACKAGE GTest CONFIG TARGETS GTest::gmock_main PKG_CONFIG gmock_main)
    if(ALCOVE_BUILD_EDITOR AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        alcove_dependency(xcb WHAT "libxcb" PKG_CONFIG xcb)
    endif()
endif()

alcove_stop_if_missing()

alcove_compile_header_library(stb [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
alcove_compile_header_library(tinygltf [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]] dependency::stb dependency::json)
