#!/usr/bin/env bash
# Finds which system packages are missing. On Debian and Ubuntu it lists and installs them;
# elsewhere it prints the command that should. Usage: scripts/setup.sh GROUP...
set -eu

# A row is: group, how to tell that it is there, then its packages on Debian and Ubuntu, Fedora and
# Homebrew. Commas join alternatives in a test and names in a list; a dash is no package.
NEEDS='
build  run:cc                 gcc,libc6-dev       gcc                  -
build  run:c++                g++                 gcc-c++              -
build  run:pkg-config         pkgconf             pkgconf              pkgconf
build  verilator              verilator           verilator            verilator
build  python:ensurepip       python3-venv        python3              python
build  riscv                  gcc-riscv64-unknown-elf gcc-riscv64-linux-gnu riscv64-elf-gcc
build  run:objcopy,llvm-objcopy binutils          binutils             llvm
build  lib:sdl2               libsdl2-dev         SDL2-devel           sdl2
build  lib:libpng             libpng-dev          libpng-devel         libpng
build  lib:libjpeg            libjpeg-dev         libjpeg-turbo-devel  jpeg-turbo
build  lib:libwebpdemux       libwebp-dev         libwebp-devel        webp
build  header:stb/stb_image.h libstb-dev          stb_image-devel      -
build  header:qoi.h           libqoi-dev          qoi-devel            -
build  header:gif_lib.h       libgif-dev          giflib-devel         giflib
build  lib:libxml-2.0         libxml2-dev         libxml2-devel        libxml2
build  lib:jansson            libjansson-dev      jansson-devel        jansson
build  lib:zlib               zlib1g-dev          zlib-devel           zlib
build  lib:libzstd            libzstd-dev         libzstd-devel        zstd
build  lib:liblz4             liblz4-dev          lz4-devel            lz4
build  lib:sndfile            libsndfile1-dev     libsndfile-devel     libsndfile
build  lib:samplerate         libsamplerate0-dev  libsamplerate-devel  libsamplerate
build  lib:libopenmpt         libopenmpt-dev      libopenmpt-devel     libopenmpt
build  lib:libxmp             libxmp-dev          libxmp-devel         libxmp
build  lib:kissfft-float      libkissfft-dev      kiss-fft-devel       -
build  lib:freetype2          libfreetype-dev     freetype-devel       freetype
build  header:csv.h           libcsv-dev          libcsv-devel         libcsv
build  lib:glib-2.0           libglib2.0-dev      glib2-devel          glib
web    run:clang              clang               clang                llvm
web    run:wasm-ld            lld                 lld                  lld
core   header:libretro-common/libretro.h retroarch-dev retroarch-devel -
test   lib:cmocka             libcmocka-dev       libcmocka-devel      cmocka
test   run:iverilog           iverilog            iverilog             icarus-verilog
test   run:gdb                gdb                 gdb                  gdb
test   run:git                git                 git                  git
test   run:xvfb-run           xvfb                xorg-x11-server-Xvfb -
test   run:xauth              xauth               xorg-x11-xauth       -
test   run:xdotool            xdotool             xdotool              xdotool
test   run:node               nodejs              nodejs               node
players run:chromedriver      chromium,chromium-driver chromium,chromedriver -
players run:firefox-esr,firefox firefox-esr       firefox              -
players run:pulseaudio        pulseaudio          pulseaudio           -
players run:retroarch         retroarch           retroarch            -
soak   run:tmxrasterizer      tiled               tiled                -
soak   system-python:PIL      python3-pil         python3-pillow       -
lint   run:clang-format       clang-format        clang-tools-extra    clang-format
lint   run:clang-tidy         clang-tidy          clang-tools-extra    llvm
lint   run:shellcheck         shellcheck          ShellCheck           shellcheck
lint   run:tsc                node-typescript     typescript           typescript
fuzz   fuzzer                 clang,libclang-rt-dev clang,compiler-rt  llvm
bench  run:valgrind           valgrind            valgrind             -
bench  run:xvfb-run           xvfb,xauth          xorg-x11-server-Xvfb -
boards run:nextpnr-ice40      nextpnr-ice40       nextpnr              nextpnr-ice40
boards run:icepack            fpga-icestorm       icestorm             icestorm
deb    run:dpkg-shlibdeps     dpkg-dev            dpkg-dev             dpkg
'

is_present() {
    local name names=${1#*:}
    case $1 in
    run:*) for name in ${names//,/ }; do command -v "$name" && return; done && false ;;
    lib:*) pkg-config --exists "$names" ;;
    header:*) cc -E -include "$names" - </dev/null ;;
    python:*) python3 -c "import $names" ;;
    system-python:*) /usr/bin/python3 -c "import $names" ;;
    verilator) command -v "${VERILATOR:-verilator}" ;;
    riscv) command -v "${RISCV:-riscv64-unknown-elf-}gcc" ;;
    fuzzer) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer* ;;
    esac >/dev/null 2>&1
}

system=$(sed -n 's/^ID="\{0,1\}\([a-z]*\).*/\1/p' "${OS_RELEASE:-/etc/os-release}" 2>/dev/null) ||
    system=$(uname)

missing=
unpackaged=
while read -r group test debian fedora homebrew; do
    if [[ -z $group || " $* " != *" $group "* ]] || is_present "$test"; then
        continue
    fi
    case $system in
    fedora) packages=$fedora ;;
    Darwin) packages=$homebrew ;;
    *) packages=$debian ;;
    esac
    if [ "$packages" != - ]; then
        missing+=" ${packages//,/ }"
    elif [ "$group" = build ]; then
        unpackaged+=" ${test#*:}"
    fi
done <<<"$NEEDS"

install_missing() {
    echo "Tessera needs these packages:$missing"
    case $system in
    debian | ubuntu)
        local as_root=() packages
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        read -ra packages <<<"$missing"
        "${as_root[@]}" apt-get update -qq && "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${packages[@]}" && return
        echo "They could not be installed. As root, run: apt-get install$missing"
        ;;
    fedora) echo "This should install them (untried): sudo dnf install$missing" ;;
    Darwin) echo "This should install them (untried): brew install$missing" ;;
    *) echo "Those are Debian's names for them. Install this system's, then run make again." ;;
    esac
    return 1
}

check_verilator() {
    local version
    version=$("${VERILATOR:-verilator}" --version | cut -d' ' -f2)
    case $version in
    [0-4].* | 5.00[0-5])
        echo "Tessera needs Verilator 5.006 or later, and this is $version." \
            "Install a newer one, and name it with: make VERILATOR=PATH"
        return 1
        ;;
    esac
}

status=0
if [ -n "$unpackaged" ]; then
    echo "This system has no package for:$unpackaged. See docs/building.md." >&2
    status=1
fi
[ -z "$missing" ] || install_missing >&2 || exit 1
[[ " $* " != *" build "* ]] || check_verilator >&2 || exit 1
exit $status
