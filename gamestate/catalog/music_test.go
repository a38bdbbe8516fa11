package catalog_test

import (
	"io/fs"
	"maps"
	"testing"

	"upright/assets"
	"upright/gamestate/example"
	"upright/gamestate/game"
)

// listen has the autopilot play a level for up to a minute. It returns for how many
// ticks each track was asked for, with "" for none, and how many were played.
func listen(t *testing.T, options game.Options) (tracks map[string]int, ticks int) {
	match, tracks := start(t, options), map[string]int{}
	pilot, level := match.Autopilot(1), match.Status().Current().Level
	for !match.Over() && match.Status().Current().Level == level && match.Tick() < 60*game.TicksPerSecond {
		match.Step(pilot.Next())
		tracks[match.Ambience().Music]++
	}
	return tracks, match.Tick()
}

func TestEveryLevelHasMusicAndEveryTrackExists(t *testing.T) {
	const mostLevels = 32 // twice round Swarm's stages
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		// Invaders has its march instead.
		wantsMusic := options.Game != "invaders" && options.Game != example.Title.ID
		asked := map[string]int{}
		for options.Level = 1; options.Level <= min(rules.MaxLevel, mostLevels); options.Level++ {
			tracks, ticks := listen(t, options)
			if silent := tracks[""]; wantsMusic && silent > ticks/2 || !wantsMusic && silent < ticks {
				t.Errorf("level %d has no music for %d ticks of %d", options.Level, silent, ticks)
			}
			maps.Copy(asked, tracks)
		}
		delete(asked, "")
		for track := range asked {
			if _, err := fs.Stat(assets.Sounds, track); err != nil {
				t.Error(err)
			}
		}
	})
}
