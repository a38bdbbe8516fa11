#!/bin/sh
# Installs the packages in dist into a fresh, minimal Debian, for the test beside this script.
# It needs root. The kernel, its initrd and the disk go into dist/cabinet.
#
#   e2e/cabinet/image.sh SUITE
set -eu
cd "$(dirname "$0")/../.."
suite=$1 out=$PWD/dist/cabinet
root=$out/root guest=$out/guest
# shellcheck disable=SC2016 # apt fills it in
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }

rm -rf "$out"
mkdir -p "$guest/root" "$guest/usr/local/bin" "$guest/usr/local/lib"
cp -r e2e/cabinet/testdata/guest/. "$guest"
cp "$(newest dist/upright_*_amd64.deb)" "$guest/root/upright.deb"
cp "$(newest dist/upright-cabinet_*_all.deb)" "$guest/root/upright-cabinet.deb"
CGO_ENABLED=0 go build -o "$guest/usr/local/bin/stick" ./e2e/cabinet/stick
cc -shared -fPIC -o "$guest/usr/local/lib/skipdraw.so" e2e/cabinet/testdata/skipdraw.c

# The same program as a later version, to upgrade to.
dpkg-deb -R "$guest/root/upright.deb" "$out/later"
sed -i 's/^Version: .*/&+later/' "$out/later/DEBIAN/control"
dpkg-deb -Zgzip -b "$out/later" "$guest/root/later.deb"

mmdebstrap --variant=apt --include='systemd-sysv udev kmod login linux-image-amd64 initramfs-tools e2fsprogs zstd' \
	--setup-hook="cp -r $guest/etc \"\$1\"" \
	--customize-hook="cp -r $guest/root $guest/usr \"\$1\"" \
	--chrooted-customize-hook='apt-get install -y --no-install-recommends /root/upright.deb /root/upright-cabinet.deb' \
	--chrooted-customize-hook='systemctl enable test-shell.service' \
	"$suite" "$root" "$mirror"
cp "$root"/boot/vmlinuz-* "$out/kernel"
cp "$root"/boot/initrd.img-* "$out/initrd"
mke2fs -q -t ext4 -d "$root" "$out/disk.img" 3G
rm -rf "$root" "$guest" "$out/later"
