# shellcheck shell=bash disable=SC2154  # scripts/cross-check sets the variables that this reads.

check_debian_12() { check_bare_debian 12 bookworm; }
check_debian_13() { check_bare_debian 13 trixie; }

check_bare_debian() {
    local number=$1 suite=$2 work
    install_packages "${build_packages[@]}" "${test_packages[@]}" debootstrap
    cmake --preset release --log-level=WARNING >/dev/null
    cmake --build --preset release --parallel "$(nproc)" --target test_window
    work=$(mktemp -d -t "alcove-debian-$number.XXXXXX")
    chmod 755 "$work"

    echo "Making a bare Debian $number in $work. If a step fails, the folder is left to look into." >&2
    "${sudo[@]}" debootstrap --variant=minbase --include=sudo "$suite" "$work/built" >"$out/debian-$number.log"
    "${sudo[@]}" chroot "$work/built" useradd --create-home designer
    echo 'designer ALL=(ALL) NOPASSWD: ALL' | "${sudo[@]}" tee "$work/built/etc/sudoers.d/designer" >/dev/null
    "${sudo[@]}" cp -a "$work/built" "$work/installed"

    build_on_bare_debian "$work/built"
    mkdir -p "$out/debian-$number"
    cp "$work"/built/home/designer/alcove/build/packages/*.deb "$out/debian-$number"
    install_on_bare_debian "$work/installed" "$out/debian-$number"/*.deb
    "${sudo[@]}" rm -rf --one-file-system "$work"
}

# The README's two commands, on the files that Git knows. The window opens on a display of this machine's.
build_on_bare_debian() {
    local inside=(scripts/lib/in-debian "$1")
    git ls-files -z | tar --create --null --files-from - --transform 's|^|alcove/|S' | "${inside[@]}" tar --extract
    xvfb-run --auto-servernum --server-args='-screen 0 1600x900x24 -ac' \
        "${inside[@]}" alcove/scripts/run --screenshot first.png
    "${sudo[@]}" test -s "$1/home/designer/first.png"
    "${inside[@]}" alcove/scripts/test
    "${inside[@]}" sudo apt-get -qq install --yes --no-install-recommends dpkg-dev file >/dev/null
    "${inside[@]}" cpack --config alcove/build/release/CPackConfig.cmake -G DEB -B alcove/build/packages
}

# On a system that has never built Alcove, so that the package's own list of what it needs is all that it gets.
install_on_bare_debian() {
    local inside=("$PWD/scripts/lib/in-debian" "$1") shared=$1.shared
    "${sudo[@]}" cp "$2" "$1/tmp/alcove.deb"
    "${inside[@]}" sudo sh -c 'apt-get -qq update && apt-get -qq install --yes --no-install-recommends /tmp/alcove.deb' >/dev/null
    "${inside[@]}" alcove fix /usr/share/alcove/sample -o fixed.json
    "${inside[@]}" alcove check fixed.json

    # This machine's tests work the installed editor, through a folder that both systems see and both users may change.
    mkdir "$shared"
    cat >"$shared/editor" <<END
#!/usr/bin/env bash
chmod -R a+rwX ${shared@Q}
exec ${inside[*]@Q} alcove-editor "\$@"
END
    chmod +x "$shared/editor"
    TMPDIR=$shared ALCOVE_EDITOR=$shared/editor build/release/tests/test_window \
        --gtest_filter='MainJob.OnTheSample:Tutorial.*'
}
