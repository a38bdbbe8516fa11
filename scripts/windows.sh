#!/bin/sh
# Builds dist/windows/upright.exe against the SDL of scripts/windows-sdl.sh, and
# zips it with its licences. `make dist-windows` runs it.
#
#   scripts/windows.sh GO-WINRES VERSION
set -eu
cd "$(dirname "$0")/.."
winres=$1 version=$2
sdl=$PWD/dist/sysroot/windows
out=$PWD/dist/windows
resources=$PWD/dist/windows-resources.o
zip=$PWD/dist/upright_${version}_windows.zip

# A file's version is made of numbers. Until there is a tag, it counts commits, as a package's does.
case $version in
v[0-9]*) number=${version#v} ;;
*) number=0.0.$(git rev-list --count HEAD 2>/dev/null || echo 0) ;;
esac

rm -rf "$out" "$zip"
mkdir -p "$out/licenses"
"$winres" make --in packaging/windows/winres.json --arch amd64 --no-suffix --out "$resources" \
	--product-version "$version" --file-version "$number"

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
export CGO_CFLAGS="-O2 -I$sdl/include -I$sdl/include/SDL2"
# Not from pkg-config, whose -mwindows would stop shells from waiting for the program.
export CGO_LDFLAGS="-L$sdl/lib -lSDL2_mixer -lSDL2_ttf -lSDL2_image -lfreetype -lSDL2 \
-ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm"
go build -trimpath -ldflags "-s -w -X main.version=$version -extldflags '-static $resources'" -o "$out/upright.exe" .
rm "$resources"

cp LICENSE "$out"
cp packaging/windows/NOTICE.txt "$sdl"/licenses/* "$out/licenses"
cp /usr/share/doc/mingw-w64-common/copyright "$out/licenses/mingw-w64.txt"
# Debian's Go keeps its licence elsewhere, but x/sys, below, has the same one.
[ ! -e "$(go env GOROOT)/LICENSE" ] || cp "$(go env GOROOT)/LICENSE" "$out/licenses/go.txt"
modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' .)
echo "$modules" | sort -u | while read -r module folder; do
	cat "$folder"/LICENSE* >"$out/licenses/$(echo "$module" | tr / _).txt"
done

cd "$out"
zip -qr "$zip" .
