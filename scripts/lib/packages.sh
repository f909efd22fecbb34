# shellcheck shell=bash
# The Debian 12 packages that each job needs, and how to get the missing ones.
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    nlohmann-json3-dev libfmt-dev libcli11-dev libpugixml-dev zlib1g-dev libzstd-dev
    libpolyclipping-dev libtinygltf-dev libstb-dev librecast-dev libbullet-dev libglm-dev
    libassimp-dev libdraco-dev libmeshoptimizer-dev
    libimgui-dev libutfcpp-dev libfreetype-dev libglfw3-dev libgl-dev libgl1-mesa-dri python3-glad fonts-inter fonts-font-awesome
    libglib2.0-dev libpango1.0-dev libcsv-dev fonts-noto-cjk
    libyaml-cpp-dev libxxhash-dev
    libgtest-dev libgmock-dev
)
test_packages=(
    git xvfb xauth xdotool xclip libxcb1-dev dbus-daemon x11-xkb-utils mono-mcs mono-runtime locales
    assimp-utils python3-jsonschema tiled godot3-server
)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck jq)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
bench_packages=(libbenchmark-dev libembree-dev libcgal-dev libboost-dev)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. You need the likes of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    echo "Installing: ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update >&2
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}
