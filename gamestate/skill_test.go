package gamestate

import (
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/gamestate/swarm"
	"upright/internal/controls"
	"upright/internal/store/disk/disktest"
)

func TestTheAutopilotKeepsItsSkillThroughARestart(t *testing.T) {
	options := game.Defaults(swarm.Title, swarm.Title.RuleSets[0])
	options.Autopilot = true
	start := func(options game.Options) *game.Match {
		match, err := catalog.Start(options)
		if err != nil {
			t.Fatal(err)
		}
		return match
	}
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.SetSkill(skill.Novice)
	r.Play(start(options))
	for _, which := range []string{"first", "second"} {
		r.until("ten seconds of play", func() bool { return r.scene() == "play" && r.match().Tick() >= 10*second })
		shown := r.match()
		alone := start(shown.Options)
		for pilot := skill.Pilot(alone, skill.Novice); alone.Tick() < shown.Tick(); {
			alone.Step(pilot.Next())
		}
		if shown.Hash() != alone.Hash() {
			t.Errorf("the %s game is not the novice's", which)
		}
		r.pause()
		r.choose("Restart")
	}
}
