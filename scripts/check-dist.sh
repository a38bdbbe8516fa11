#!/bin/sh
# After `make dist`: each foreign build must verify every recorded test game, and
# print what this machine's build prints. `make check-dist` runs it.
#
#   scripts/check-dist.sh GO-WINRES
set -eu
cd "$(dirname "$0")/.."

emulate() { # QEMU ARCH TRIPLE ARGUMENTS...
	qemu=$1 root=dist/sysroot/$2 program=dist/$2/upright triple=$3
	shift 3
	"$qemu" -L "$root" -E "LD_LIBRARY_PATH=/usr/lib/$triple:/lib/$triple:/usr/lib/$triple/pulseaudio" "$program" "$@"
}

native=dist/$(dpkg --print-architecture)/upright
for game in internal/replay/testdata/*.upr; do
	expected=$("$native" replay --verify "$game")
	for got in \
		"$(emulate qemu-aarch64 arm64 aarch64-linux-gnu replay --verify "$game")" \
		"$(emulate qemu-arm armhf arm-linux-gnueabihf replay --verify "$game")"; do
		[ "$got" = "$expected" ] || { echo "$game gave \"$got\", not \"$expected\"" >&2; exit 1; }
	done
	echo "$expected"
done

# Wherever they were built, the packages must accept Debian 12's SDL.
for package in dist/upright_*.deb; do
	sdl=$(dpkg -f "$package" Depends | sed -n 's/.*libsdl2-2.0-0 (>= \([^)]*\)).*/\1/p')
	dpkg --compare-versions "$sdl" le-nl 2.26.5 || { echo "$package demands SDL \"$sdl\"" >&2; exit 1; }
	echo "$package needs SDL $sdl"
done

# The screen is lower than the window of "bench", as a laptop's is.
xvfb-run -a -s '-screen 0 1280x800x24' scripts/check-windows.sh "$1" "$native"
