# shellcheck shell=bash
# Builds Alcove's libraries for Windows from Debian 12's source packages, into a cache outside the repository. They are
# the versions that the Linux build uses, so both read a file alike. A library is built again when its recipe changes.
#
# Those under the LGPL, and what they need, are DLLs, so that a user can replace them. So is Assimp, which holds an
# older Clipper than ours.

# shellcheck disable=SC2154  # common.sh sets it.
windows_cache=$cache/windows
export ALCOVE_WINDOWS_PREFIX=$windows_cache/prefix
mingw=x86_64-w64-mingw32
toolchains=$PWD/cmake/windows

# Each is a source package, after those that it needs. Its recipe is build_NAME, with _ for any dot or dash.
windows_libraries=(
    zlib libpng1.6 freetype pcre2 libffi gettext glib2.0 pixman cairo fribidi harfbuzz pango1.0
    fmtlib pugixml libzstd xxhash yaml-cpp libcsv libpolyclipping recastnavigation bullet meshoptimizer draco assimp
    glfw3 imgui googletest
)

# All that the runtime needs.
copy_json() {
    mkdir -p "$ALCOVE_WINDOWS_PREFIX"/{include,share/cmake}
    cp -Rp /usr/include/nlohmann "$ALCOVE_WINDOWS_PREFIX/include"
    cp -Rp /usr/share/cmake/nlohmann_json "$ALCOVE_WINDOWS_PREFIX/share/cmake"
}

# These have nothing to compile, so the installed packages serve Windows too.
copy_header_libraries() {
    local package
    copy_json
    cp -Rp --dereference /usr/include/{glm,CLI,fast_float,stb,tiny_gltf.h,utf8.h,utf8} "$ALCOVE_WINDOWS_PREFIX/include"
    for package in nlohmann-json3-dev lib{glm,cli11,fast-float,stb,tinygltf,utfcpp}-dev gcc-mingw-w64-base mingw-w64-common; do
        cp "/usr/share/doc/$package/copyright" "$ALCOVE_WINDOWS_PREFIX/licences/$package.txt"
    done
}

# Apt, on a list of its own that asks this machine's Debian mirrors for sources. It needs no root.
source_apt() {
    local state=$windows_cache/apt
    apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" "$@"
}

list_sources() {
    mkdir -p "$windows_cache/apt/lists/partial"
    # shellcheck disable=SC2016  # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$windows_cache/apt/sources.list"
    source_apt update
}

# Unpacks a source package, with Debian's patches, into ./source.
fetch() {
    if [[ $1 == pixman ]]; then
        # Debian only adds its packaging to this one.
        source_apt source --tar-only pixman
        mkdir source && tar -xf pixman_*.orig.tar.gz -C source --strip-components 1
        return
    fi
    if ! source_apt source --download-only "$1"; then
        echo "The mirror lacks the newest $1, so the one in Debian's last point release is built." >&3
        rm -f ./*
        source_apt source --download-only "$1/bookworm"
    fi
    dpkg-source --extract ./*.dsc source
}

# usage: with_cmake FOLDER OPTION...
with_cmake() {
    cmake -S "$1" -B ../build -G Ninja --toolchain "$toolchains/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_INSTALL_PREFIX="$ALCOVE_WINDOWS_PREFIX" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build ../build --parallel "$(nproc)" --target install
}

with_meson() {
    meson setup ../build --cross-file "$toolchains/mingw.meson" --prefix "$ALCOVE_WINDOWS_PREFIX" --libdir lib \
        -Ddebug=false -Doptimization=2 --wrap-mode nodownload --auto-features disabled \
        -D{c,cpp}_args="-I$ALCOVE_WINDOWS_PREFIX/include" -D{c,cpp}_link_args="-L$ALCOVE_WINDOWS_PREFIX/lib" "$@"
    ninja -C ../build -j "$(nproc)" install
}

# usage: with_configure FOLDER_TO_MAKE OPTION...
with_configure() {
    ./configure --host $mingw --prefix "$ALCOVE_WINDOWS_PREFIX" --disable-{static,dependency-tracking,maintainer-mode} \
        CC=$mingw-gcc-posix CXX=$mingw-g++-posix CFLAGS=-O2 "${@:2}"
    make -C "$1" -j "$(nproc)" install
}

# For a library whose own build cannot cross-compile, or builds far more than is needed. usage: archive NAME SOURCE...
archive() {
    local objects
    objects=$(mktemp -d -p ..)
    # shellcheck disable=SC2016  # The inner shell expands these.
    printf '%s\0' "${@:2}" | xargs -0 -n 1 -P "$(nproc)" \
        sh -c '"$0" -O2 -DNDEBUG -I. -c "$2" -o "$1/${2##*/}.o"' $mingw-gcc-posix "$objects"
    rm -f "$ALCOVE_WINDOWS_PREFIX/lib/lib$1.a"
    $mingw-ar rcs "$ALCOVE_WINDOWS_PREFIX/lib/lib$1.a" "$objects"/*.o
}

# usage: headers FOLDER FILE...
headers() {
    install -D -m 644 -t "$ALCOVE_WINDOWS_PREFIX/include/$1" "${@:2}"
}

build_zlib() {
    CHOST=$mingw CC=$mingw-gcc-posix ./configure --static --prefix "$ALCOVE_WINDOWS_PREFIX" --uname=Linux
    make -j "$(nproc)" install
    archive minizip contrib/minizip/{ioapi,unzip}.c
    headers minizip contrib/minizip/{ioapi,unzip,crypt}.h
}

build_libpng1_6() { with_cmake . -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF; }

build_freetype() { with_cmake . -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON; }

build_pcre2() { with_cmake . -DBUILD_SHARED_LIBS=ON -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF; }

build_libffi() {
    autoreconf --install
    with_configure . --disable-docs --disable-multi-os-directory
}

build_gettext() {
    cd gettext-runtime || return
    with_configure intl --disable-{java,csharp,libasprintf,maintainer-mode} --enable-threads=windows
}

build_glib2_0() { with_meson -Dtests=false -Dglib_assert=false; }

build_pixman() { with_meson; }

build_cairo() {
    patch --reverse --strip 1 <debian/patches/03_export-symbols.patch # A DLL has its own list of them.
    GTKDOCIZE=true autoreconf --install --force
    # Without pass_all, libtool makes no DLL from static libraries.
    with_configure src --disable-{xlib,xcb,ft,fc,ps,pdf,svg,script,gobject,interpreter,trace,pthread} --enable-win32 \
        LIBS="-lz -lssp" ax_cv_c_float_words_bigendian=no lt_cv_deplibs_check_method=pass_all
}

build_fribidi() { with_meson -Ddocs=false; }

build_harfbuzz() { with_meson -Dglib=enabled -Dgdi=enabled; }

build_pango1_0() { with_meson -Dcairo=enabled; }

build_fmtlib() { with_cmake . -DFMT_TEST=OFF -DFMT_DOC=OFF; }

build_pugixml() { with_cmake .; }

build_libzstd() { with_cmake build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_MULTITHREAD_SUPPORT=OFF; }

build_xxhash() { with_cmake cmake_unofficial -DXXHASH_BUILD_XXHSUM=OFF; }

build_yaml_cpp() { with_cmake . -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF; }

build_libcsv() {
    $mingw-gcc-posix -O2 -I. -shared libcsv.c -o "$ALCOVE_WINDOWS_PREFIX/bin/libcsv.dll" \
        "-Wl,--out-implib,$ALCOVE_WINDOWS_PREFIX/lib/libcsv.dll.a"
    headers . csv.h
}

build_libpolyclipping() {
    archive polyclipping cpp/clipper.cpp
    headers polyclipping cpp/clipper.hpp
}

build_recastnavigation() {
    CPATH=Recast/Include archive Recast Recast/Source/*.cpp
    headers recastnavigation Recast/Include/*.h
}

build_bullet() {
    CPATH=src archive BulletDynamics src/btBulletDynamicsAll.cpp &
    CPATH=src archive BulletCollision src/btBulletCollisionAll.cpp
    CPATH=src archive LinearMath src/btLinearMathAll.cpp
    wait $!
    mkdir -p "$ALCOVE_WINDOWS_PREFIX/include/bullet"
    (cd src && find . -name '*.h' -exec cp --parents -t "$ALCOVE_WINDOWS_PREFIX/include/bullet" {} +)
}

build_meshoptimizer() { with_cmake .; }

build_draco() { with_cmake . -DDRACO_TESTS=OFF -DDRACO_JS_GLUE=OFF; }

build_assimp() {
    local include=$ALCOVE_WINDOWS_PREFIX/include
    cat >"$ALCOVE_WINDOWS_PREFIX/lib/pkgconfig/minizip.pc" <<END
Name: minizip
Description: Reads zip files
Version: 1
Libs: -L$ALCOVE_WINDOWS_PREFIX/lib -lminizip -lz
Cflags: -I$include/minizip
END
    sed -i '/assimp\.rc/d' code/CMakeLists.txt # Debian leaves that file out.
    with_cmake . -DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_FLAGS="-I$include -I$include/stb" -DASSIMP_NO_EXPORT=ON \
        -DASSIMP_BUILD_{ALL_IMPORTERS_BY_DEFAULT,TESTS,ASSIMP_TOOLS,ZLIB}=OFF -DASSIMP_BUILD_{FBX,OBJ}_IMPORTER=ON \
        -DASSIMP_WARNINGS_AS_ERRORS=OFF
    # Its package hands on the libraries that are already inside the DLL.
    sed -i /INTERFACE_LINK_LIBRARIES/d "$ALCOVE_WINDOWS_PREFIX"/lib/cmake/assimp-*/assimpTargets.cmake
}

build_glfw3() { with_cmake . -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF; }

build_imgui() {
    CPATH=$ALCOVE_WINDOWS_PREFIX/include/freetype2 \
        archive imgui imgui{,_draw,_tables,_widgets}.cpp misc/{cpp,freetype}/*.cpp backends/imgui_impl_opengl3.cpp
    headers imgui ./*.h misc/{cpp,freetype}/*.h
    headers imgui/backends backends/imgui_impl_opengl3.h
}

build_googletest() { with_cmake .; }

# Runs in a shell of its own, in an empty folder.
build_library() {
    local name=$1 recipe=$2
    export PKG_CONFIG_LIBDIR=$ALCOVE_WINDOWS_PREFIX/lib/pkgconfig PKG_CONFIG_PATH='' LDFLAGS=-L$ALCOVE_WINDOWS_PREFIX/lib
    fetch "$name"
    cd source || return
    if [[ -d debian ]]; then
        { head -n 1 debian/changelog && cat debian/copyright; } >"$ALCOVE_WINDOWS_PREFIX/licences/$name.txt"
    else
        cp COPYING "$ALCOVE_WINDOWS_PREFIX/licences/$name.txt"
    fi
    "$recipe"
}

build_windows_libraries() {
    local name recipe work lock has_lists=
    mkdir -p "$ALCOVE_WINDOWS_PREFIX"/{bin,lib/pkgconfig,licences} "$windows_cache/built"
    # Every checkout shares the cache, and a second run would clear the folder that the first is building in.
    exec {lock}>"$windows_cache/lock"
    if ! flock --nonblock "$lock"; then
        echo "Waiting for another run, which is building the libraries for Windows" >&2
        flock "$lock"
    fi
    copy_header_libraries
    for name in "${windows_libraries[@]}"; do
        recipe=build_${name//[.-]/_}
        if declare -f "$recipe" | cmp -s - "$windows_cache/built/$name"; then
            continue
        fi
        [[ -n $has_lists ]] || list_sources
        has_lists=yes

        work=$windows_cache/work/$name
        echo "Building $name for Windows" >&2
        rm -rf "$work" && mkdir -p "$work"
        # In the background, because bash ignores "set -e" inside any command whose status is tested.
        (cd "$work" && build_library "$name" "$recipe") 3>&2 >"$work.log" 2>&1 &
        if ! wait $!; then
            tail -n 30 "$work.log" >&2
            fail "$name did not build; the whole log is $work.log"
        fi
        declare -f "$recipe" >"$windows_cache/built/$name"
        rm -rf "$work" "$work.log"
    done
    exec {lock}>&-
}
