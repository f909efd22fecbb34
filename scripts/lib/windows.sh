# shellcheck shell=bash
# Cross-builds for Windows into build/windows, and runs what was built under Wine. Source it from the repository's top.
source scripts/lib/packages.sh
source scripts/lib/windows-libraries.sh

windows_packages=(g++-mingw-w64-x86-64-posix meson make autoconf automake libtool libltdl-dev dpkg-dev)
wine=$PWD/scripts/lib/wine

# The libraries' recipes are written for this release's sources and compiler.
can_build_for_windows() {
    grep -qsx VERSION_CODENAME=bookworm /etc/os-release
}

# Builds the targets, or everything, and puts the DLLs that they may need beside them.
build_for_windows() {
    can_build_for_windows || fail "the build for Windows needs Debian 12; a container or a debootstrap folder will do"
    install_packages "${build_packages[@]}" "${windows_packages[@]}"
    build_windows_libraries
    cmake --preset windows --log-level=WARNING >/dev/null
    cmake --build build/windows --parallel "$(nproc)" --target "${@:-all}"

    local library
    cp -u "$ALCOVE_WINDOWS_PREFIX"/bin/*.dll build/windows/bin
    for library in libstdc++-6.dll libgcc_s_seh-1.dll libssp-0.dll libwinpthread-1.dll; do
        cp -u "$("$mingw-g++-posix" -print-file-name=$library)" build/windows/bin
    done
}

# Wine's services start once, on no display, and end with the script.
start_wine() {
    install_packages wine64
    export WINEPREFIX=$cache/wine
    mkdir -p "$WINEPREFIX"
    stop_wine
    /usr/lib/wine/wineserver --persistent
    at_exit stop_wine
    env -u DISPLAY "$wine" wineboot >"$cache/wine.log" 2>&1 || fail "Wine did not start: see $cache/wine.log"
}

stop_wine() {
    /usr/lib/wine/wineserver --kill || true # It fails if none is running.
    /usr/lib/wine/wineserver --wait
}
