package swarm

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

func medalNamed(id string) *game.Medal {
	return medals[slices.IndexFunc(medals, func(m *game.Medal) bool { return m.ID == id })]
}

// history is the events of one tick after another.
type history [][]game.Event

func earns(id string, level int, play history) bool {
	medal := medalNamed(id)
	tally := medal.Tally(voyageAt(level))
	for tick, events := range play {
		for _, event := range events {
			if tally(event, game.Moment{Tick: 1 + tick, Standing: game.Standing{Level: level}}) >= medal.Need {
				return true
			}
		}
	}
	return false
}

func kill(while Doing, by string) *EnemyDestroyed { return &EnemyDestroyed{While: while, By: by} }

func TestNearMissesEarnNoMedal(t *testing.T) {
	shot, rammed, sunk := kill(Diving, "single"), kill(Diving, ByRamming), kill(Looming, "single")
	five := func(e game.Event) history { return slices.Repeat(history{{e}}, 5) }
	for _, c := range []struct {
		medal, what string
		level       int
		play        history
		earned      bool
	}{
		{"first-catch", "shots", 1, five(shot), true},
		{"first-catch", "crashes", 1, five(rammed), false},
		{"first-catch", "the net", 1, five(kill(Diving, ByNet)), false},
		{"first-catch", "those flying in", 1, five(kill(Entering, "single")), false},

		{"two-abreast", "a shot", 1, history{{shot, &CaptiveRescued{}}, {&PairFormed{}}}, true},
		{"two-abreast", "a crash", 1, history{{shot}, {rammed, &CaptiveRescued{}}, {&PairFormed{}}}, false},
		{"two-abreast", "no ship to join", 1, history{{shot, &CaptiveRescued{}}, {&game.LifeGained{}}}, false},

		{"off-the-hook", "a shot", 1, history{{kill(Beaming, "single"), &BeamBroken{}}}, true},
		{"off-the-hook", "before it takes hold", 1, history{{kill(Beaming, "single")}}, false},
		{"off-the-hook", "a partner's shot", 1, history{{kill(Beaming, "single")}, {&BeamBroken{}}}, false},

		{"flawless-pearl", "one short", 3, history{{&ChallengeEnded{Hits: 39, Targets: 40}}}, false},

		{"bare-hands", "a loss on the stage before", 16, history{{&game.LifeLost{}}, {&game.LevelCleared{}}, {sunk}}, true},
		{"bare-hands", "another boss", 8, history{{sunk}}, false},
		{"bare-hands", "a lost ship", 16, history{{&game.LifeLost{}}, {sunk}}, false},
		{"bare-hands", "half of a pair", 16, history{{&PairBroken{}}, {sunk}}, false},
		{"bare-hands", "one hit with another gun", 16, history{{&EnemyHit{By: "stream"}}, {sunk}}, false},
		{"bare-hands", "the last hit with another gun", 16, history{{kill(Looming, "lance")}}, false},
	} {
		expect(t, c.medal+" for "+c.what, earns(c.medal, c.level, c.play), c.earned)
	}
}

func TestEasierGamesCannotEarnTheHarderMedals(t *testing.T) {
	usual, easy, attack := voyageAt(1), voyageAt(1), game.Defaults(Title, scoreAttack)
	easy.Difficulty = game.Easy
	for id, refused := range map[string][]game.Options{
		"full-chain":     {attack, inPairs(usual)},
		"flawless-pearl": {attack, inPairs(usual)},
		"skewer":         {attack},
		"riptide":        {usual},
		"landfall":       {attack, inPairs(usual), easy, voyageAt(2), usual.With(game.MoreLives, 1), usual.With(extraShipSwitch, 15_000)},
		"bare-hands":     {attack, inPairs(usual), easy},
	} {
		for _, options := range refused {
			if medalNamed(id).Tally(options) != nil {
				t.Errorf("%+v can earn %s", options, id)
			}
		}
	}
}
