package invaders

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// lazyPilot taps the button as fast as it can, and walks round its stops without looking up.
type lazyPilot struct {
	*machine
	stops   []int // of the cannon
	next    int
	pressed bool
}

func (p *lazyPilot) Next() game.Input {
	if p.cannon.x == p.stops[p.next] {
		p.next = (p.next + 1) % len(p.stops)
	}
	buttons := game.Toward(p.stops[p.next] - p.cannon.x)
	p.pressed = !p.pressed
	if p.pressed {
		buttons |= game.Fire
	}
	return game.Press(buttons)
}

func TestLazyPilotsLose(t *testing.T) {
	under := func(shield int) []int { return []int{shieldXs[shield] + shieldWidth/2 - muzzle} }
	// Nothing is left to chance, so each way is tried in several places rather than with several seeds.
	ways := []struct {
		name   string
		routes [][]int
	}{
		{"stand still", [][]int{{57}, {102}, {147}}},
		{"sweep", [][]int{{cannonMinX, cannonMaxX}, {40, 160}, {70, 130}}},
		{"hide under a shield", [][]int{under(0), under(1), under(2), under(3)}},
		{"hide in a corner", [][]int{{cannonMinX}, {cannonMaxX}}},
	}
	regular := skilledOutings(t, skill.Regular).meanScore()
	for _, way := range ways {
		for _, stops := range way.routes {
			match, m := seededMatch(t, 0)
			var played outings
			played.play(match, &lazyPilot{machine: m, stops: stops})
			t.Logf("%s at %v: %d points, %d waves, %d s", way.name, stops, played.score, played.waves, match.Tick()/game.TicksPerSecond)
			if played.lost == 0 || played.waves > 1 || 2*played.score > regular {
				t.Errorf("%s at %v: %+v, where regular scores %d", way.name, stops, played, regular)
			}
		}
	}
}
