package snowfall

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

func tallyOf(id string, options game.Options) game.Tally {
	return medals[slices.IndexFunc(medals, func(m *game.Medal) bool { return m.ID == id })].Tally(options)
}

// furthest is how far some events on one stage of the tour bring a medal.
func furthest(id string, level int, events ...game.Event) (best int) {
	tally := tallyOf(id, tourAt(level))
	for _, event := range events {
		best = max(best, tally(event, game.Moment{Standing: game.Standing{Level: level}}))
	}
	return best
}

func TestChangeOfHeartNeedsThePlayersTurnInTheSameJump(t *testing.T) {
	turn, taken := &WindTurned{InAir: true}, &StarTaken{InAir: true}
	expect(t, "two after a turn", furthest("about-turn", 1, turn, taken, taken), 2)
	expect(t, "before it", furthest("about-turn", 1, taken, turn), 0)
	expect(t, "on the ground", furthest("about-turn", 1, &WindTurned{}, taken), 0)
	expect(t, "the North Wind's", furthest("about-turn", 32, &WindTurned{InAir: true, ByRival: true}, taken), 0)
	for _, end := range []game.Event{&Landed{}, &game.LifeLost{}, &game.LevelCleared{}} {
		expect(t, "in a later jump", furthest("about-turn", 1, turn, end, taken), 0)
	}
}

func TestOnTheBounceLeavesOutStarsAtRest(t *testing.T) {
	tally := tallyOf("hot-stars", game.Defaults(Title, singleRuleSet1))
	expect(t, "at rest", tally(&StarTaken{InAir: true}, game.Moment{}), 0)
	expect(t, "bouncing", tally(&StarTaken{Bouncing: true}, game.Moment{}), 1)
}

func TestEmptyPocketsRemembersAStarThroughAFallButNotIntoTheNextStage(t *testing.T) {
	taken, cleared := &StarTaken{}, &game.LevelCleared{}
	expect(t, "after a fall", furthest("empty-pockets", 1, taken, &game.LifeLost{}, cleared), 0)
	expect(t, "on the next stage", furthest("empty-pockets", 1, taken, cleared, cleared), 1)
}

func TestSureFootedLeavesOutTheStageOfAFall(t *testing.T) {
	cleared := &game.LevelCleared{}
	expect(t, "stages", furthest("sure-footed", 1, cleared, &game.LifeLost{}, cleared, cleared, cleared), 2)
}

func TestLetHimBlowIsSpoiledByAnyTurnOfThePlayersOnHisStage(t *testing.T) {
	cleared := &game.LevelCleared{Level: 32}
	expect(t, "his turns", furthest("let-him-blow", 32, &WindTurned{ByRival: true}, cleared), 1)
	expect(t, "a turn before a fall", furthest("let-him-blow", 32, &WindTurned{}, &game.LifeLost{}, cleared), 0)
	expect(t, "another stage", furthest("let-him-blow", 1, &game.LevelCleared{Level: 1}), 0)

	tally := tallyOf("let-him-blow", tourAt(31))
	tally(&WindTurned{}, game.Moment{Standing: game.Standing{Level: 31}})
	expect(t, "a turn on the stage before", tally(cleared, game.Moment{Standing: game.Standing{Level: 32}}), 1)
}

func TestWhichMedalsAGameCanEarn(t *testing.T) {
	open := func(options game.Options) (ids []string) {
		for _, medal := range medals {
			if medal.Tally(options) != nil {
				ids = append(ids, medal.ID)
			}
		}
		return ids
	}
	mountain := []string{"hut", "about-turn", "bell", "empty-pockets", "sure-footed", "carillon", "let-him-blow"}
	for name, test := range map[string]struct {
		options game.Options
		want    []string
	}{
		"the whole tour": {tourAt(1), append(slices.Clone(mountain), "four-peaks")},
		"a later start":  {tourAt(9), mountain},
		"more lives":     {tourAt(1).With(game.MoreLives, 1), mountain},
		"a trial":        {tourAt(1).With(trialSwitch, 1), nil},
		"revision 1":     {game.Defaults(Title, tourRuleSet1), []string{"hut", "about-turn", "sure-footed"}},
		"single":         {game.Defaults(Title, singleRuleSet1), []string{"dozen", "hot-stars"}},
	} {
		if got := open(test.options); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
