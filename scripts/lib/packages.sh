# shellcheck shell=bash
# The Debian packages that each job needs, and how to get the missing ones.
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    nlohmann-json3-dev libfmt-dev libcli11-dev libpugixml-dev zlib1g-dev libzstd-dev libfast-float-dev
    libpolyclipping-dev libtinygltf-dev libstb-dev librecast-dev libbullet-dev libglm-dev
    libassimp-dev libdraco-dev libmeshoptimizer-dev
    libimgui-dev libutfcpp-dev libfreetype-dev libglfw3-dev libgl-dev libgl1-mesa-dri python3-glad fonts-inter fonts-font-awesome
    libglib2.0-dev libpango1.0-dev libcsv-dev fonts-noto-cjk
    libyaml-cpp-dev libxxhash-dev
    libgtest-dev libgmock-dev libxcb1-dev
)
test_packages=(
    git xvfb xauth xdotool xclip dbus-daemon x11-xkb-utils mono-mcs mono-runtime locales
    assimp-utils python3-jsonschema tiled godot3-server
)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck jq)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
bench_packages=(libbenchmark-dev libembree-dev libcgal-dev libboost-dev)

# Prints the rows of needs.tsv for the packages whose program is not on PATH. Libraries are left to CMake, which names
# just those that are missing, unless CMake is missing too.
say_what_to_install() {
    local package program what needs=""
    while IFS=$'\t' read -r package program what; do
        if [[ " $* " == *" $package "* ]] && ! command -v "${program/#-/cmake}" >/dev/null; then
            needs+="  $what (in Debian: $package)"$'\n'
        fi
    done <"$(dirname "${BASH_SOURCE[0]}")/needs.tsv"
    if [[ -n $needs ]]; then
        printf 'This is not Debian, so nothing is installed for you. Install these, libraries with their headers:\n%s' \
            "$needs" >&2
    fi
}

install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        say_what_to_install "$@"
        return
    fi
    local package missing=() offered=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    echo "Installing: ${missing[*]}" >&2
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2
    # A system made from Debian may lack a package, and apt would then install none.
    local known
    known=$(apt-cache pkgnames)
    for package in "${missing[@]}"; do
        if grep -qxF -- "$package" <<<"$known"; then
            offered+=("$package")
        else
            echo "This system has no package $package. Install it another way:" \
                "$(grep "^$package"$'\t' "$(dirname "${BASH_SOURCE[0]}")/needs.tsv" | cut -f 3)" >&2
        fi
    done
    "${apt[@]}" install --yes --no-install-recommends "${offered[@]}" >&2
}
