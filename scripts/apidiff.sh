#!/bin/sh
# Fails if a package outside internal/ would break a program that was written
# against the release. `make lint` runs it.
#
#   scripts/apidiff.sh APIDIFF RELEASE
set -eu
cd "$(dirname "$0")/.."
apidiff=$PWD/$1 release=$2
released=$apidiff-$release.api

if [ ! -e "$released" ]; then
	git cat-file -e "$release^{commit}" ||
		{ echo "The release, commit $release, is not in this checkout. Run: git fetch --unshallow" >&2; exit 1; }
	source=$(mktemp -d)
	trap 'rm -rf "$source"' EXIT
	git archive "$release" | tar -x -C "$source"
	(cd "$source" && "$apidiff" -m -w api upright)
	mv "$source/api" "$released"
fi

report=$("$apidiff" -m -incompatible "$released" upright 2>&1) || { echo "$report" >&2; exit 1; }
# No program outside the module can name or make an internal type, so one may move between packages.
moved='changed from \(.*internal\..*\) to \1$'
breaks=$(echo "$report" | sed 's|upright/internal/[a-z/]*\.|internal.|g' | grep -v -e '^Ignoring internal package' -e "$moved" || true)
[ -z "$breaks" ] || { printf 'These changes break the API of release %s:\n%s\n' "$release" "$breaks" >&2; exit 1; }
