#!/bin/sh
# Lists the statements of the rules that no recorded game reaches. `make corpus-coverage` runs it.
set -eu
cd "$(dirname "$0")/.."
profile=$(mktemp)
trap 'rm -f "$profile"' EXIT

games=$(go list ./gamestate/... | grep -Ev '/(gamestate$|game(/|$)|catalog|example|art|paint|props|scenery)' | paste -sd,)
go test ./internal/corpus -run Released -coverpkg "$games" -coverprofile "$profile" >/dev/null

# These files only draw, or only serve the cabinet.
unplayed='/(anticipate|art|atlas|attract|brushes|captain.*|coach.*|demo|dodge|draw.*|effects|flat.*|face.*|forager|forecast|hud.*|lesson.*|lights|march|medals.*|observe.*|pilots.*|places|plan|presenter|relief.*|review|scenery.*|scenes.*|shading|show|skilled.*|snapshot|sound|stars|tallies|typist|widgets)[.]go'
tail -n +2 "$profile" | grep -Ev "$unplayed" | sort -t: -k1,1 -k2,2n | awk '
	{ total += $2 }
	$3 > 0 { reached += $2; next }
	{
		split($1, place, /[:,]/)
		sub(/^upright\//, "", place[1])
		printf "%s:%d\n", place[1], place[2]
	}
	END { printf "%d of %d statements reached\n", reached, total }'
