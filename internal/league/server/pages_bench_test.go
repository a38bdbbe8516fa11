package server_test

import (
	"net/http"
	"strings"
	"testing"
)

// BenchmarkPages has three databases of 100,000 entries, each of the worst shape for some pages.
func BenchmarkPages(b *testing.B) {
	const (
		swarm   = "'swarm/standard/normal'"
		onSwarm = "game=swarm&revision=1"
		// Half are on today, and the rest on the 2,500 days before.
		spread = "iif(i % 2, '2027-03-31', date('2027-03-31', -(i / 2 % 2500) || ' days'))"
	)
	for _, shape := range []struct {
		name, board, player, day string
		targets                  []string
	}{
		{"OneBoardAllNames", swarm, "'ABC' || i", "''", []string{
			"/", "/records", "/v1/scores?" + onSwarm, "/v1/scores?page=2000&" + onSwarm, "/?page=2000&" + onSwarm, "/?page=4000&" + onSwarm,
			"/?best=1&page=2000&" + onSwarm, "/?best=1&page=4000&" + onSwarm, "/player?name=ABC100000",
		}},
		{"OneNameManyBoards", "'swarm/standard/normal/x=' || (i % 1000)", "'ABC'", "''", []string{
			"/player?name=ABC", "/player?name=ABC&page=2000", "/player?name=ABC&page=4000", "/?board=swarm/standard/normal/x=1",
		}},
		{"Dailies", "'swarm/standard/normal/daily=' || " + spread, "'ABC' || i", spread, []string{
			"/", "/daily", "/daily?page=1000", "/month", "/month?page=1000", "/month?page=2000", "/?" + onSwarm,
		}},
	} {
		b.Run(shape.name, func(b *testing.B) {
			s, _, path := openAt(b, "")
			s.Now = (today + 28).Time
			// The last entry has the lowest score, so that its rank takes longest to count.
			execute(b, path, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100000)
				INSERT INTO entries (game, board, name, score, level, date, record, day, points)
				SELECT i, `+shape.board+`, `+shape.player+`, i * 7919 % 50000, 1, '2026-01-01', i % 100 = 0, `+shape.day+`, 1 FROM n`)
			for _, target := range shape.targets {
				b.Run(strings.ReplaceAll("GET "+target, "/", "_"), func(b *testing.B) {
					for b.Loop() {
						if answer := get(s, target); answer.Code != http.StatusOK {
							b.Fatal(answer.Body)
						}
					}
				})
			}
		})
	}
}
