# Finds a library however its packager describes it, and gives it one name everywhere: dependency::NAME.

find_package(PkgConfig QUIET)

# alcove_dependency(NAME WHAT <words for the user> [VCPKG <port>]
#     [PACKAGE <arguments of find_package>...] [TARGETS <target>...]     the first way: the first target that exists
#     [PKG_CONFIG <module>...]                                           the second way
#     [HEADERS <file>...] [FOLDERS <folder under include>...] [LIBRARIES <name>...] [HEADER_ONLY])
#
# LIBRARIES or HEADER_ONLY allow a last way, by file names alone. The folders of HEADERS are always added, since
# packagers disagree on what a target's include path holds. Sets NAME_way to package, pkg-config or files.
function(alcove_dependency name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HEADER_ONLY" "WHAT;VCPKG"
        "PACKAGE;TARGETS;PKG_CONFIG;HEADERS;FOLDERS;LIBRARIES")
    set(way "")
    set(libraries "")
    set(folders "")

    if(arg_PACKAGE)
        find_package(${arg_PACKAGE} QUIET)
    endif()
    foreach(target IN LISTS arg_TARGETS)
        if(NOT way AND TARGET ${target})
            set(way package)
            set(libraries ${target})
        endif()
    endforeach()

    if(NOT way AND arg_PKG_CONFIG AND PKG_CONFIG_FOUND)
        pkg_check_modules(pc_${name} QUIET IMPORTED_TARGET ${arg_PKG_CONFIG})
        if(pc_${name}_FOUND)
            set(way pkg-config)
            set(libraries PkgConfig::pc_${name})
        endif()
    endif()

    if(NOT way AND (arg_LIBRARIES OR arg_HEADER_ONLY))
        set(way files)
        foreach(library IN LISTS arg_LIBRARIES)
            find_library(${library}_LIBRARY NAMES ${library} lib${library})
            list(APPEND libraries ${${library}_LIBRARY})
        endforeach()
    endif()

    foreach(header IN LISTS arg_HEADERS)
        string(MAKE_C_IDENTIFIER ${header}_FOLDER folder)
        find_path(${folder} ${header} HINTS ${pc_${name}_INCLUDE_DIRS} PATH_SUFFIXES ${arg_FOLDERS})
        list(APPEND folders ${${folder}})
    endforeach()

    if(NOT way OR "${libraries};${folders}" MATCHES "-NOTFOUND")
        set(port " (vcpkg: ${arg_VCPKG})")
        if(NOT arg_VCPKG)
            set(port "")
        endif()
        alcove_note_missing("${arg_WHAT}${port}")
    endif()
    add_library(dependency::${name} INTERFACE IMPORTED)
    target_link_libraries(dependency::${name} INTERFACE ${libraries})
    if(folders AND NOT folders MATCHES "-NOTFOUND")
        target_include_directories(dependency::${name} INTERFACE ${folders})
    endif()
    set(${name}_way ${way} PARENT_SCOPE)
    message(STATUS "${name}: ${way}")
endfunction()

# Some packagers compile a single-header library and some do not. Where it was found as a bare header, this does.
function(alcove_compile_header_library name source)
    if("${${name}_way}" STREQUAL "files")
        set(file ${PROJECT_BINARY_DIR}/generated/${name}.cpp)
        file(CONFIGURE OUTPUT ${file} CONTENT "${source}")
        add_library(alcove_${name} STATIC ${file})
        target_include_directories(alcove_${name} SYSTEM PRIVATE
            $<TARGET_PROPERTY:dependency::${name},INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(alcove_${name} PRIVATE ${ARGN})
        target_link_libraries(dependency::${name} INTERFACE alcove_${name})
    endif()
endfunction()

function(alcove_note_missing what)
    set_property(GLOBAL APPEND_STRING PROPERTY alcove_missing "  ${what}\n")
endfunction()

# Names all that is missing at once, so that nobody has to install one thing at a time.
function(alcove_stop_if_missing)
    get_property(missing GLOBAL PROPERTY alcove_missing)
    if(missing)
        message(FATAL_ERROR "Install these, with their headers, and try again:\n${missing}"
            "If they are in an unusual place, name it in CMAKE_PREFIX_PATH.")
    endif()
endfunction()
