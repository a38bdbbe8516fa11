package snowfall

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

// searchWithoutTheWind tries every state that can be reached with no press of the wind's button. It
// gives up if there are too many. Baddies and pursuers are left out, since they could only be in the way.
func searchWithoutTheWind(rules *revision, original *stage, mostStates int) (cleared, gaveUp bool) {
	const stride = 4
	s := *original
	s.baddies, s.burrs, s.avalanche, s.whiteout = nil, nil, 0, 0
	taken := make([]bool, len(s.stars))
	waiting, seen := []attempt{firstAttempt(rules, &s)}, map[game.Hasher]bool{}
	for len(waiting) > 0 {
		from := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for choice := range 6 {
			a, alive := from, true
			for tick := 0; tick < stride && alive; tick++ {
				alive = a.step(game.Buttons(choice%3)|game.Buttons(choice/3)*game.Fire).hurtBy == ""
				for i, at := range s.stars {
					taken[i] = taken[i] || s.hut == nil && a.takes(at)
				}
				if a.atHut() || len(seen) > mostStates {
					return a.atHut(), !a.atHut()
				}
			}
			a.clock %= max(2*s.rivalTicks, 1) // nothing else that is left goes by the clock
			key := a.likeness()
			key.Ints(min(a.coyote, 1))
			if alive && !seen[key] {
				seen[key] = true
				waiting = append(waiting, a)
			}
		}
	}
	return s.hut == nil && !slices.Contains(taken, false), false
}

// It takes the quick searches first, and without -measure stops as soon as it has enough.
func TestMostStagesCannotBeDoneWithoutTheWind(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches every stage")
	}
	t.Parallel()
	const enough = 24
	needIt, undecided := 0, slices.Clone(tour2.stages())
	var doNot []string
	for _, mostStates := range []int{100_000, 1_000_000, 5_000_000} {
		undecided = slices.DeleteFunc(undecided, func(s *stage) bool {
			if needIt >= enough && !*measure {
				return false
			}
			cleared, gaveUp := searchWithoutTheWind(&tour2, s, mostStates)
			if cleared {
				doNot = append(doNot, s.name)
			} else if !gaveUp {
				needIt++
			}
			return !gaveUp
		})
	}
	t.Logf("%d need it, %d are undecided, and these do not: %q", needIt, len(undecided), doNot)
	expect(t, "the first does not", slices.Contains(doNot, "First Flakes"), true)
	expect(t, "enough need it", needIt >= enough, true)
}
