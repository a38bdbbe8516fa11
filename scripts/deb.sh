#!/bin/sh
# Packs dist/ARCH/upright, or with "all" the cabinet's service, as a .deb in dist.
#
#   scripts/deb.sh NFPM ARCH VERSION
set -eu
cd "$(dirname "$0")/.."
nfpm=$1
export ARCH="$2"

# A Debian version starts with a digit and must grow. Until there is a tag, it counts commits.
case $3 in
v[0-9]*) DEB_VERSION=$(echo "${3#v}" | tr - +) ;;
*) DEB_VERSION=0.0.$(git rev-list --count HEAD 2>/dev/null || echo 0) ;;
esac
export DEB_VERSION

if [ "$ARCH" = all ]; then
	exec "$nfpm" package -p deb -f packaging/cabinet/upright-cabinet.yaml -t "dist/upright-cabinet_${DEB_VERSION}_all.deb"
fi
rm -rf dist/stage
make -s install-files PROGRAM="dist/$ARCH/upright" DESTDIR=dist/stage PREFIX=/usr

# Prints the oldest version of a package that has every function the program takes from it.
# Debian lists when each was added, and the list holds for all architectures.
needs() {
	package=$1:$(dpkg --print-architecture)
	if ! symbols=$(dpkg-query --control-show "$package" symbols 2>/dev/null); then
		dpkg-query -W -f '${source:Upstream-Version}' "$package" # with no list, only the installed one is sure
		return
	fi
	imports=$(readelf -W --dyn-syms "dist/$ARCH/upright" | awk '$7 == "UND" { print $8 "@Base" }')
	echo "$symbols" | grep -Fw "$imports" | awk '{ print $2 }' | sort -V | tail -n 1 | grep .
}

LIBC_VERSION=$(grep -ao 'GLIBC_2\.[0-9]*' "dist/$ARCH/upright" | cut -d_ -f2 | sort -V | tail -n 1)
SDL_VERSION=$(needs libsdl2-2.0-0)
IMAGE_VERSION=$(needs libsdl2-image-2.0-0)
MIXER_VERSION=$(needs libsdl2-mixer-2.0-0)
TTF_VERSION=$(needs libsdl2-ttf-2.0-0)
export LIBC_VERSION SDL_VERSION IMAGE_VERSION MIXER_VERSION TTF_VERSION
"$nfpm" package -p deb -f packaging/upright.yaml -t "dist/upright_${DEB_VERSION}_$ARCH.deb"
rm -rf dist/stage
