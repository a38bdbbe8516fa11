package bastion

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

type story = []game.Event

func times(count int, events ...game.Event) story { return slices.Repeat(events, count) }

// earns reports whether a game in which these things happened would earn a medal.
func earns(id string, options game.Options, parts ...story) bool {
	medal := medals[slices.IndexFunc(medals, func(m *game.Medal) bool { return m.ID == id })]
	tally := medal.Tally(options)
	return tally != nil && slices.ContainsFunc(slices.Concat(parts...), func(e game.Event) bool { return tally(e, game.Moment{}) >= medal.Need })
}

func towerAt(x int, kind string, level int) TowerInfo {
	return TowerInfo{Kind: kind, Level: level, At: game.Point{X: x}}
}

var (
	nextWave = story{&WaveStarted{}}
	allClear = story{&WaveCleared{}}
	breach   = story{&game.LifeLost{}}
	fullWin  = append(times(20, &QuestionAnswered{Right: true}), &game.LevelCleared{})
)

func TestKillsCountForAMedalWithinOneWave(t *testing.T) {
	sniper := TowerInfo{Kind: "sniper"}
	for id, c := range map[string]struct {
		need   int
		kill   *EnemyKilled
		others story
	}{
		"shatter":  {5, &EnemyKilled{By: sniper, Chilled: true}, story{&EnemyKilled{By: sniper}, &EnemyKilled{By: TowerInfo{Kind: "basic"}, Chilled: true}}},
		"flypaper": {8, &EnemyKilled{Kind: "bee", Blocked: true}, story{&EnemyKilled{Kind: "bee"}, &EnemyKilled{Kind: "slime", Blocked: true}}},
	} {
		nearly := times(c.need-1, c.kill)
		if !earns(id, onMap(1, 1), nearly, c.others, story{c.kill}) {
			t.Errorf("%s is not earned", id)
		}
		if earns(id, onMap(1, 1), nearly, c.others, nextWave, nearly) {
			t.Errorf("%s is earned by other kills, or over two waves", id)
		}
	}
}

func TestAFullSetMustStandTogether(t *testing.T) {
	var three story
	for x, kind := range []string{"basic", "freeze", "defense"} {
		three = append(three, &TowerUpgraded{Tower: towerAt(x, kind, 3)})
	}
	last := story{&TowerUpgraded{Tower: towerAt(3, "sniper", 3)}}
	if !earns("full-set", onMap(1, 1), three, last) {
		t.Error("it is not earned")
	}
	for name, rest := range map[string]story{
		"one is sold":      append(story{&TowerSold{Tower: towerAt(0, "basic", 3)}}, last...),
		"one is destroyed": append(story{&TowerDestroyed{Tower: towerAt(2, "defense", 3)}}, last...),
		"one lacks a step": {&TowerUpgraded{Tower: towerAt(3, "sniper", 2)}},
		"two are alike":    {&TowerUpgraded{Tower: towerAt(3, "basic", 3)}},
	} {
		if earns("full-set", onMap(1, 1), three, rest) {
			t.Errorf("it is earned when %s", name)
		}
	}
}

func TestAQuickStudyIsNeverSlowOrWrongAndDidNotWriteTheQuestions(t *testing.T) {
	quick := &QuestionAnswered{Right: true, Ticks: 5 * second}
	if !earns("quick-study", onMap(1, 1), times(10, quick)) {
		t.Error("it is not earned")
	}
	for _, slip := range []*QuestionAnswered{{Right: true, Ticks: 5*second + 1}, {Ticks: 1}} {
		if earns("quick-study", onMap(1, 1), times(9, quick), story{slip}, times(9, quick)) {
			t.Errorf("it is earned across %+v", slip)
		}
	}
	if earns("quick-study", withQuestions(game.Question{}), times(10, quick)) {
		t.Error("it is earned on a file of one's own")
	}
}

func TestAPileOfWavesMustBeBeatenUnhurt(t *testing.T) {
	pile := times(7, nextWave...)
	if !earns("pile-up", onMap(1, 1), nextWave, breach, allClear, pile, allClear) {
		t.Error("it is not earned after an earlier breach")
	}
	for name, events := range map[string]story{
		"it is never beaten":           pile,
		"a life is lost":               slices.Concat(pile, breach, allClear),
		"one call is lacking":          slices.Concat(pile[1:], allClear),
		"each is called during a rest": times(9, &WaveStarted{Early: true}, &WaveCleared{}),
	} {
		if earns("pile-up", onMap(1, 1), events) {
			t.Errorf("it is earned when %s", name)
		}
	}
	easy := onMap(1, 1)
	easy.Difficulty = game.Easy
	if earns("pile-up", easy, pile, allClear) {
		t.Error("it is earned on easy")
	}
}

func hardCaldera() game.Options {
	options := onMap(caldera, 1)
	options.Difficulty = game.Hard
	return options
}

func TestAGoldMedalTakesAFullGame(t *testing.T) {
	easy, timed := hardCaldera(), hardCaldera()
	easy.Difficulty = game.Easy
	timed.Quiz.Seconds = 60
	for _, id := range []string{"not-a-shot", "skeleton-crew", "unscathed"} {
		if !earns(id, hardCaldera(), fullWin) {
			t.Errorf("%s is not earned", id)
		}
		if earns(id, easy, fullWin) || earns(id, timed, fullWin) {
			t.Errorf("%s is earned on easy, or with a time limit", id)
		}
		if earns(id, hardCaldera(), fullWin[1:]) || earns(id, hardCaldera(), fullWin[:20], story{&FellShort{}, &game.Ended{}}) {
			t.Errorf("%s is earned on 19 questions, or with no win", id)
		}
	}
}

func TestAGunThatWasSoldStillCounts(t *testing.T) {
	for kind, want := range map[string]bool{"basic": false, "sniper": false, "freeze": true, "defense": true} {
		briefly := story{&TowerBuilt{Tower: towerAt(0, kind, 1)}, &TowerSold{Tower: towerAt(0, kind, 1)}}
		if earns("not-a-shot", onMap(1, 1), briefly, fullWin) != want {
			t.Errorf("with a %s, earning it is not %v", kind, want)
		}
	}
}

func TestASkeletonCrewMayMoveButNotGrow(t *testing.T) {
	var three story
	for x := range 3 {
		three = append(three, &TowerBuilt{Tower: towerAt(x, "basic", 1)}, &TowerUpgraded{Tower: towerAt(x, "basic", 2)})
	}
	sell, build := story{&TowerSold{Tower: towerAt(0, "basic", 2)}}, story{&TowerBuilt{Tower: towerAt(3, "basic", 1)}}
	if !earns("skeleton-crew", onMap(2, 1), three, sell, build, fullWin) {
		t.Error("it is not earned when a tower is moved")
	}
	if earns("skeleton-crew", onMap(2, 1), three, build, sell, fullWin) || earns("skeleton-crew", onMap(1, 1), three, fullWin) {
		t.Error("it is earned with a fourth tower, or in the Meadow")
	}
}

func TestUnscathedIsForTheCalderaOnHard(t *testing.T) {
	if name := ruleSet2.LevelName(caldera); name != "Caldera" {
		t.Fatalf("that map is %s", name)
	}
	tundra := hardCaldera()
	tundra.Level--
	if earns("unscathed", hardCaldera(), breach, fullWin) || earns("unscathed", tundra, fullWin) || earns("unscathed", onMap(caldera, 1), fullWin) {
		t.Error("it is earned with a breach, on another map, or on normal")
	}
}

func TestAGameOfRevision1EarnsTheFirstMedal(t *testing.T) {
	match, err := game.NewMatch(Title, ruleSet2, standard())
	if err != nil {
		t.Fatal(err)
	}
	jury, pilot := game.NewJury(match), match.Autopilot(1)
	for !match.Over() && !jury.Merits[0].Earned() {
		match.Step(pilot.Next())
		jury.Watch(match)
	}
	if match.Rules.Revision != 1 || !jury.Merits[0].Earned() {
		t.Errorf("revision %d gives %+v", match.Rules.Revision, jury.Merits[0])
	}
}

func TestEachMedalHasAnIconOfItsOwn(t *testing.T) {
	for _, medal := range medals {
		if icon := medal.Icon(); icon.W < 12 {
			t.Errorf("%s has none", medal.ID)
		}
	}
}
