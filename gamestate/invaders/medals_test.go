package invaders

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/invaders/rapid"
	"upright/internal/ruletest"
)

func medalTally(id string, options game.Options) game.Tally {
	return medals[slices.IndexFunc(medals, func(m *game.Medal) bool { return m.ID == id })].Tally(options)
}

func TestMedalsTellAFeatFromANearMiss(t *testing.T) {
	type events = []game.Event
	kill := func(row, column, remaining int) game.Event {
		return &InvaderKilled{Row: row, Column: column, Remaining: remaining}
	}
	rapidKill := func(row, column, remaining int) game.Event {
		return &rapid.InvaderKilled{Row: row, Column: column, Remaining: remaining}
	}
	var (
		toRight, toLeft = &RackTurned{}, &RackTurned{HeadingLeft: true}
		drop, cleared   = &rapid.GridTurned{}, &game.LevelCleared{}
		one             = kill(0, 1, 30)
	)
	for _, c := range []struct {
		medal, rules, name string
		events             events
		best               int
	}{
		{"column", "1978", "one column", events{kill(0, 3, 54), kill(0, 4, 53), kill(1, 3, 52)}, 2},
		{"column", "rapid", "two grids", events{rapidKill(0, 3, 54), rapidKill(0, 3, 54)}, 1},
		{"needle", "rapid", "over a whole column", events{rapidKill(4, 3, 54), rapidKill(4, 5, 53)}, 2},
		{"needle", "rapid", "over a gap", events{rapidKill(2, 3, 54), rapidKill(4, 3, 53)}, 0},
		{"needle", "rapid", "an owl", events{rapidKill(3, 3, 54)}, 0},
		{"count", "1978", "one of two", events{&SaucerPaid{Value: 150}, &SaucerPaid{Value: 300}}, 1},
		{"rainbow", "1978", "smearing", events{kill(4, 1, 1), toRight, toLeft, kill(1, 2, 0)}, 1},
		{"rainbow", "1978", "a narrow one", events{kill(4, 1, 1), toRight, kill(2, 2, 0)}, 0},
		{"rainbow", "1978", "turned in company", events{kill(4, 1, 2), toRight, kill(4, 2, 1), kill(0, 2, 0)}, 0},
		{"rainbow", "1978", "turned to the left", events{kill(4, 1, 1), toLeft, kill(0, 2, 0)}, 0},
		{"rainbow", "1978", "wiped by a swap", events{kill(4, 1, 1), toRight, &TurnChanged{}, kill(0, 2, 0)}, 0},
		{"death-row", "1978", "a dud", events{&BombStopped{Dud: true}, cleared}, 1},
		{"death-row", "1978", "no dud", events{&BombStopped{}, cleared}, 0},
		{"death-row", "1978", "no clear", events{cleared, &BombStopped{Dud: true}}, 0},
		{"line", "rapid", "two drops", events{drop, &game.LifeLost{}, drop, drop, cleared}, 1},
		{"line", "rapid", "three drops", events{drop, drop, drop, cleared}, 0},
		{"perfect", "1978", "a saucer between", events{one, &SaucerHit{}, one}, 2},
		{"perfect", "1978", "a miss between", events{one, &ShotMissed{}, one}, 1},
		{"perfect", "1978", "a loss between", events{one, &CannonHit{}, one}, 1},
		{"perfect", "1978", "two waves", events{one, cleared, one}, 1},
	} {
		tally, best := medalTally(c.medal, game.Options{Rules: c.rules}), 0
		for _, event := range c.events {
			best = max(best, tally(event, game.Moment{}))
		}
		want(t, c.medal+", "+c.name, best, c.best)
	}
}

func TestEasyGamesAndEndlessLivesAreNoWayRound(t *testing.T) {
	want(t, "line on easy", medalTally("line", game.Options{Rules: "rapid", Difficulty: game.Easy}) == nil, true)
	for _, id := range []string{"count", "rainbow", "long-shot", "death-row", "perfect"} {
		want(t, id+" in score attack", medalTally(id, game.Options{Rules: game.AttackID}) == nil, true)
	}
}

func TestOnlyABombFromDeathRowOnTheCannonIsADud(t *testing.T) {
	isDud := func(rackY, cannonX int) bool {
		b := start(t, noBombs).keepOnly(0).still().cannonAt(cannonX).wait(revision1.cannon.graceTicks)
		b.rack.y = rackY
		b.noBombs = false
		b.until(func() bool { return ruletest.EventsOf[BombStopped](b) != nil })
		return ruletest.EventsOf[BombStopped](b)[0].Dud
	}
	want(t, "from death row", isDud(deathRowY, rackStartX), true)
	want(t, "beside the cannon", isDud(deathRowY, 100), false)
	want(t, "from a row higher", isDud(deathRowY-rackDrop, rackStartX), false)
}
