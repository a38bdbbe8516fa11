#!/bin/sh
# Builds the program for Linux on any processor, into dist/TARGET.
#
#   scripts/cross.sh amd64|arm64|armhf VERSION
#
# Debian's SDL packages for two architectures cannot be installed side by side,
# so each foreign one is unpacked into a sysroot of its own.
set -eu
cd "$(dirname "$0")/.."
target=$1 ldflags="-s -w -X main.version=$2"
root=$PWD/dist/sysroot/$target

make_sysroot() {
	state=$root.apt
	rm -rf "$root" "$state"
	mkdir -p "$root" "$state/lists/partial" "$state/archives/partial"
	: >"$state/status"
	set -- -qq -o "APT::Architecture=$target" -o "APT::Architectures::=$target" -o APT::Sandbox::User="$(id -un)" \
		-o "Dir::State::status=$state/status" -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state" -o Debug::NoLocking=1
	apt-get "$@" update || true # one source without this architecture fails the update
	apt-get "$@" -y --download-only --no-install-recommends install \
		libc6-dev libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev libsdl2-image-dev
	for package in "$state"/archives/*.deb; do dpkg -x "$package" "$root"; done
	[ -e "$root/lib" ] || ln -s usr/lib "$root/lib" # since Debian 13 the packages take this link for granted
	find "$root" -type l -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
	rm -rf "$state"
	touch "$root/complete"
}

case $target in
"$(dpkg --print-architecture)") exec go build -ldflags "$ldflags" -o "dist/$target/upright" . ;;
amd64) export GOARCH=amd64 triple=x86_64-linux-gnu ;;
arm64) export GOARCH=arm64 triple=aarch64-linux-gnu ;;
armhf) export GOARCH=arm GOARM=7 triple=arm-linux-gnueabihf ;;
*) echo "unknown target $target" >&2 && exit 2 ;;
esac

[ -e "$root/complete" ] || make_sysroot
CC=$triple-gcc CGO_CFLAGS="-O2 --sysroot=$root" \
	CGO_LDFLAGS="--sysroot=$root -L$root/usr/lib/$triple -Wl,--allow-shlib-undefined" \
	PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/$triple/pkgconfig:$root/usr/share/pkgconfig \
	go build -trimpath -ldflags "$ldflags" -o "dist/$target/upright" .
