# shellcheck shell=bash disable=SC2154  # scripts/cross-check sets the variables that this reads.

check_wine_window() {
    scripts/package-windows
    install_packages "${test_packages[@]}" imagemagick unzip
    cmake --preset release --log-level=WARNING >/dev/null
    cmake --build --preset release --parallel "$(nproc)" --target test_window
    start_wine
    # Stands in for Microsoft YaHei, from which the editor takes CJK letters on Windows.
    ln -sf /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc "$WINEPREFIX/drive_c/windows/Fonts/msyh.ttc"
    rm -rf "$out/screenshots"
    try_zip
    try_installer
}

# From a folder that holds nothing else, with a project whose path has spaces, CJK and more than 260 characters.
try_zip() {
    local folder=$out/unzipped/ゲーム\ 道具 project programs
    rm -rf "$out/unzipped"
    mkdir -p "$folder"
    unzip -q build/packages/alcove-*-windows.zip -d "$folder"
    programs=$(echo "$folder"/*/bin)
    "$mingw-objdump" -p "$programs/alcove-editor.exe" | grep -F '(Windows GUI)' >/dev/null ||
        fail "the editor would open a console"

    project=$folder$(printf '/地下 迷宮 %050d' 1 2 3 4 5)
    mkdir -p "$project"
    cp -R "$programs"/../share/alcove/sample/. "$project"
    "$wine" "$programs/alcove.exe" fix "Z:$project" -o "Z:$project/fixed.json"
    "$wine" "$programs/alcove.exe" check "Z:$project/fixed.json"

    set_wine_scale 150
    stop_wine
    mkdir -p "$out/screenshots"
    ALCOVE_CONFIG_DIR=Z:$folder/settings xvfb-run --auto-servernum --server-args='-screen 0 2560x1440x24' \
        "$wine" "$programs/alcove-editor.exe" "Z:$project" --screenshot "Z:$out/screenshots/150-percent.png"
    (($(identify -format %w "$out/screenshots/150-percent.png") == 2400)) || fail "at 150% the window has too few pixels"
    start_wine
    set_wine_scale 100
}

set_wine_scale() {
    "$wine" reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * $1 / 100)) /f >/dev/null
}

try_installer() {
    local user key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Alcove'
    user=$WINEPREFIX/drive_c/users/$(id -un)
    local installed=$user/AppData/Local/Programs/Alcove
    local shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Alcove.lnk"
    rm -rf "$installed" "$shortcut"
    env -u DISPLAY "$wine" build/packages/alcove-*-windows-setup.exe /S
    [[ -s $shortcut ]] || fail "the installer made no Start menu entry"
    "$wine" reg query "$key" /v UninstallString >/dev/null || fail "Windows would not list Alcove among its apps"

    stop_wine
    follow_tutorial_in_wine "$installed/bin/alcove-editor.exe"

    echo "A user's work" >"$installed/share/alcove/mine.json"
    env -u DISPLAY "$wine" "$installed/Uninstall Alcove.exe" /S
    /usr/lib/wine/wineserver --wait # The uninstaller goes on in a copy of itself.
    [[ $(find "$installed" -type f -printf %P) == share/alcove/mine.json ]] || fail "the uninstaller left the wrong files"
    [[ ! -e $shortcut ]] || fail "the uninstaller left the Start menu entry"
    if "$wine" reg query "$key" >/dev/null 2>&1; then
        fail "Windows would still list Alcove among its apps"
    fi
}

follow_tutorial_in_wine() {
    local picture
    ALCOVE_WINDOWS_EDITOR=$1 ALCOVE_EDITOR=$PWD/scripts/lib/wine-editor ALCOVE_SCREENSHOTS=$out/screenshots \
        build/release/tests/test_window --gtest_filter='Tutorial.*'
    for picture in "$out"/screenshots/*.xwd; do
        convert "$picture" "${picture%.xwd}.png"
        rm "$picture"
    done
}
