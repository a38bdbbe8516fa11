package bastion

import (
	"flag"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

var thorough = flag.Bool("measure", false, "play 30 seeds, for the figures in docs/bastion.md")

func (w *world) playOut(p game.Pilot) *world {
	for !w.over {
		w.Step(p.Next())
	}
	return w
}

// basicsOnly knows every answer, and spends it on a Basic tower anywhere. If it upgrades, it does so half of the time.
func basicsOnly(w *world, seed uint64, upgrades bool) *pilot {
	p := w.newPilot(seed, 100)
	p.decide = func() tower {
		for range 1000 {
			site := w.plots[p.rand.Below(len(w.plots))]
			if upgrades && len(w.towers) > 0 && p.rand.OneIn(2) {
				site = w.towers[p.rand.Below(len(w.towers))].cell
			}
			standing := w.towerOn(site)
			if standing == nil {
				return tower{kind: basic, cell: site}
			}
			if offers := w.offers(standing); offers != nil && (upgrades || len(w.towers) == len(w.plots)) {
				return standing.upgraded(p.rand.Below(len(offers)))
			}
		}
		return tower{cell: w.plots[0]}
	}
	return p
}

func seedsFor(t *testing.T, few int) uint64 {
	if *thorough {
		return 30
	}
	if testing.Short() {
		t.Skip("plays many games")
	}
	return uint64(few)
}

func TestBasicTowersAloneLoseFromTheSecondMapOn(t *testing.T) {
	seeds := seedsFor(t, 4)
	for _, upgrades := range []bool{false, true} {
		wins := make([]int, ruleSet2.MaxLevel)
		for level := range wins {
			for seed := range seeds {
				w := newCampaign(onMap(level+1, seed+1))
				if w.playOut(basicsOnly(w, seed, upgrades)).won {
					wins[level]++
				}
			}
		}
		t.Logf("upgrading %v, it wins %v of %d", upgrades, wins, seeds)
		if 4*slices.Max(wins[1:]) > int(seeds) {
			t.Errorf("upgrading %v, it wins %v of %d", upgrades, wins, seeds)
		}
	}
}

// chokePoint knows every answer, and builds one wall with Volleys round it, whatever the waves ask for.
func chokePoint(w *world, seed uint64) *pilot {
	p := w.newPilot(seed, 100)
	wall := w.wallSites[int(seed)%len(w.wallSites)]
	nearest := slices.SortedFunc(slices.Values(w.plots), func(a, b cell) int {
		return int(a.middle().Sub(wall.middle()).Length() - b.middle().Sub(wall.middle()).Length())
	})
	p.decide = func() tower {
		for _, site := range slices.Insert(slices.Clone(nearest), 1, wall) {
			standing := w.towerOn(site)
			switch {
			case standing == nil && site == wall:
				return tower{kind: defense, cell: site}
			case standing == nil:
				return tower{kind: basic, cell: site}
			case standing.level < min(w.wave/2, topLevel):
				return standing.upgraded(0)
			}
		}
		return tower{cell: w.plots[0]}
	}
	return p
}

func TestOneWallAndVolleysDoNotWinEverywhere(t *testing.T) {
	seeds := seedsFor(t, 4)
	wins := make([]int, ruleSet2.MaxLevel)
	for level := range wins {
		for seed := range seeds {
			w := newCampaign(onMap(level+1, seed+1))
			if w.playOut(chokePoint(w, seed)).won {
				wins[level]++
			}
		}
	}
	t.Logf("it wins %v of %d", wins, seeds)
	if 2*slices.Max(wins[2:]) > int(seeds) {
		t.Errorf("it wins %v of %d", wins, seeds)
	}
}

type idler struct{}

func (idler) Next() game.Input { return game.Input{} }

func TestDoingNothingOrKnowingNothingNeverWins(t *testing.T) {
	limits, counts := []int{0, 1, 5, 60, 300}, []int{1, 2, 5, 20, 150}
	if testing.Short() {
		limits, counts = limits[:2], counts[:1]
	}
	for i, difficulty := range game.Difficulties {
		for n, seconds := range limits {
			for _, count := range counts {
				options := onMap(1+(i+n)%ruleSet2.MaxLevel, 1)
				options.Difficulty, options.Quiz = difficulty, game.Quiz{Count: count, Seconds: seconds}
				idle, wrong := newCampaign(options), newCampaign(options)
				dunce := wrong.newCaptain(1, skill.Expert)
				dunce.accuracy = 0
				if idle.playOut(idler{}).won || wrong.playOut(dunce).won {
					t.Errorf("%+v is won", options)
				}
			}
		}
	}
}

// Walls are the cheapest way through the questions, and most of their price comes back.
func TestBuildingAndSellingWallsCannotHurryTheEnd(t *testing.T) {
	w := newCampaign(onMap(1, 1))
	w.coins, w.Lives = 100_000, 100_000
	for !w.over {
		w.wait(1)
		if w.canPay(0) {
			w.ask(tower{kind: defense, cell: w.wallSites[0]})
			w.answer(w.question().Right)
			w.sell(&w.towers[0])
		}
	}
	if w.wave < w.plan.waves-revision2.plan.leadWaves {
		t.Errorf("it ended in wave %d of %d", w.wave, w.plan.waves)
	}
}

func TestAnyNumberOfQuestionsCanBeWon(t *testing.T) {
	seeds := seedsFor(t, 2)
	for _, count := range []int{1, 5, 10, 50, 150} {
		wins, minutes := 0, []int{}
		for seed := range min(seeds, 6) {
			options := onMap(1+int(seed), seed+1)
			options.Quiz.Count = count
			w := newCampaign(options)
			if w.playOut(w.Autopilot(seed)).won {
				wins++
				minutes = append(minutes, (w.tick/second+30)/60)
			}
		}
		t.Logf("%d questions: %d wins, in %v minutes", count, wins, minutes)
		if wins == 0 {
			t.Errorf("%d questions are never won", count)
		}
	}
}
