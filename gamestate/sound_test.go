package gamestate

import (
	"math"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

func defaultsOf(t *testing.T, id, rulesID string) game.Options {
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		t.Fatal(err)
	}
	return game.Defaults(title, rules)
}

func (r *rig) playStraight(options game.Options) {
	match, err := catalog.Start(options)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Play(match)
}

func TestEffectsArePannedInEveryGameButThatOf1978(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := cabinetWith(t, "")
		options := game.Defaults(title, rules)
		options.Autopilot = true
		r.playStraight(options)
		var leftmost, rightmost float64
		for range 180 * second { // Bastion fires no shot in its first minute
			r.wait(1)
			pans := slices.Clone(r.speaker.ambience.LoopPans[:])
			for _, effect := range r.speaker.effects {
				pans = append(pans, effect.Pan)
				if vital := effect.Sound.Bank != "cabinet" && effect.Priority == int(game.Vital); effect.Ducks != vital {
					t.Fatalf("%+v", effect)
				}
			}
			leftmost, rightmost = min(leftmost, slices.Min(pans)), max(rightmost, slices.Max(pans))
			r.speaker.Hush()
		}
		mono := title.ID == "invaders" && rules.ID != "rapid"
		if mono && leftmost != rightmost || !mono && rightmost-leftmost < 0.3 || leftmost < -1 || rightmost > 1 {
			t.Errorf("up to the scene %q its sounds come from %.2f to %.2f", r.scene(), leftmost, rightmost)
		}
	})
}

func TestSoundsAreMirroredForWhoeverSitsOpposite(t *testing.T) {
	for _, c := range []struct {
		settings string
		sides    [2]float64 // of each player's shots, from the left edge
	}{
		{"cocktail = true", [2]float64{-1, 1}},
		{"[screen]\nrotation = 180", [2]float64{-1, -1}},
	} {
		r := cabinetWith(t, c.settings)
		options := defaultsOf(t, "invaders", "rapid")
		options.Players = 2
		r.playStraight(options)
		for player, side := range c.sides {
			for r.match().Status().Active != player {
				r.wait(1)
			}
			var pan float64
			for tick := range 5 * second {
				buttons := game.Left | game.Fire*game.Buttons(tick%2)
				r.press(game.Input{Players: [game.MaxPlayers]game.Buttons{buttons, buttons}})
				r.wait(1)
				for _, effect := range r.speaker.effects {
					if effect.Sound.Name == "shot" && r.match().Status().Active == player {
						pan = effect.Pan
					}
				}
				r.speaker.Hush()
			}
			r.press(game.Input{})
			if math.Abs(pan-side) > 0.3 {
				t.Errorf("with %q, player %d's shots are at %.2f", c.settings, player+1, pan)
			}
		}
	}
}

func TestMusicBelongsToOneMatchAcrossAPause(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	heard := func() host.Ambience {
		r.wait(1)
		r.until("music", func() bool { return r.scene() == "play" && r.speaker.ambience.Music != "" })
		return r.speaker.ambience
	}
	r.playStraight(defaultsOf(t, "snowfall", "tour"))
	first := heard()
	r.pause()
	r.choose("Resume")
	if resumed := heard(); first.Match == 0 || resumed.Match != first.Match {
		t.Errorf("it was %+v, and after a pause is %+v", first, resumed)
	}
	r.pause()
	r.choose("Restart")
	if heard().Match == first.Match {
		t.Error("a new game goes on with the last one's music")
	}
}
