# Installs the programs, the sample and the manual, and packs them with the runtime as a .deb and an archive.
include(GNUInstallDirs)

install(TARGETS alcove alcove-editor COMPONENT editor)
# The editor looks for the sample here, relative to itself.
install(FILES alcove-project.json DESTINATION share/alcove/sample COMPONENT editor)
install(DIRECTORY assets territories DESTINATION share/alcove/sample COMPONENT editor)
install(FILES LICENSE README.md TYPE DOC COMPONENT editor)
install(DIRECTORY docs TYPE DOC COMPONENT editor)

# The fonts are inside the editor, and their licence must go wherever they do.
foreach(font IN ITEMS fonts-inter fonts-font-awesome)
    install(FILES /usr/share/doc/${font}/copyright TYPE DOC RENAME ${font}.copyright COMPONENT editor OPTIONAL)
endforeach()

set(CPACK_GENERATOR ZIP)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CPACK_GENERATOR DEB TGZ)
    install(FILES cmake/packaging/alcove-editor.desktop DESTINATION share/applications COMPONENT editor)
    install(FILES cmake/packaging/alcove.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT editor)
endif()

set(CPACK_PACKAGE_CONTACT "The Alcove maintainers")
set(CPACK_PACKAGE_VENDOR "The Alcove maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor that proves which spawn points are hidden")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "Alcove authors territories, rooms and spawn points for dungeon and open-world\n"
    "games, and play-tests them on the runtime library that the game links.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL while it runs, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
# The plan picture is lettered in the system's fonts.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, fonts-noto-color-emoji")

include(CPack)
