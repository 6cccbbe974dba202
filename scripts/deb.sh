#!/usr/bin/env bash
# Packs a build as BUILD/tessera_VERSION_ARCHITECTURE.deb. Usage: scripts/deb.sh BUILD VERSION
set -eu -o pipefail
build=$1 version=$2
work=$build/deb
root=$work/debian/tessera
architecture=$(dpkg --print-architecture)

umask 022
rm -rf "$work"
mkdir -p "$root/DEBIAN"
scripts/install.sh "$build" "$root/usr" >/dev/null
rm "$root/usr/lib/tessera/installed"
cp "$root/usr/share/doc/tessera/LICENSE" "$root/usr/share/doc/tessera/copyright"
gzip -9n "$root/usr/share/man/man1/tessera.1"

# A user's game is compiled by the compiler that the package depends on.
sed -i 's/^native-cc:.*/native-cc: gcc/' "$root/usr/lib/tessera/toolchain"
programs=(usr/bin/tessera usr/lib/tessera/native/libtessera-native.so)
(cd "$root" && strip "${programs[@]}")

echo 'Source: tessera' >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O "${programs[@]/#/debian/tessera/}")

cat >"$root/DEBIAN/control" <<CONTROL
Package: tessera
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-Local build <root@localhost>}
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#*=}, gcc-riscv64-unknown-elf, gcc, libc6-dev
Recommends: openfpgaloader
Suggests: gdb, gtkwave, tiled
Description: open FPGA game console, with its simulator and game kit
 Plays games on a simulation of the console's own Verilog, builds new ones
 from C, PNG, Tiled and sound files, and writes them to an FPGA board.
CONTROL
dpkg-deb --root-owner-group --build "$root" "$build/tessera_${version}_$architecture.deb"
