package bastion

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// outcome plays some seeds, on each map in turn.
func outcome(t *testing.T, options game.Options, accuracy, seeds int) (wins int, minutes []int) {
	byMap := make([]int, len(revision1.maps.list))
	for options.Seed = 1; options.Seed <= uint64(seeds); options.Seed++ {
		options.Level = 1 + int(options.Seed)%len(byMap)
		w := newWorld(options)
		p := w.Autopilot(options.Seed).(*pilot)
		p.accuracy = accuracy
		for !w.over {
			w.Step(p.Next())
		}
		if w.won {
			wins++
			minutes = append(minutes, (w.tick/second+30)/60)
			byMap[w.Level-1]++
		}
	}
	slices.Sort(minutes)
	t.Logf("%d wins of %d (by map %v), taking %v minutes", wins, seeds, byMap, slices.Compact(slices.Clone(minutes)))
	return wins, minutes
}

const guessing = -1

func TestKnowingUsuallyWinsAndGuessingUsuallyLoses(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 200 games")
	}
	wins, minutes := outcome(t, standard(), 90, 100)
	lucky, _ := outcome(t, standard(), guessing, 100)
	if wins < 75 || lucky > 10 || minutes[0] < 8 || minutes[wins-1] > 15 {
		t.Errorf("knowing won %d in %v minutes, and guessing %d", wins, minutes, lucky)
	}
}

func TestPaceSuitsShortAndLongPacks(t *testing.T) {
	if testing.Short() {
		t.Skip("plays long games")
	}
	for _, count := range []int{10, 100} {
		options := withQuestions(slices.Repeat([]game.Question{{Text: "?", Choices: []string{"a", "b", "c", "d"}}}, count)...)
		wins, _ := outcome(t, options, 90, 12)
		lucky, _ := outcome(t, options, guessing, 12)
		if wins < 8 || lucky > 3 {
			t.Errorf("with %d questions, knowing won %d and guessing %d", count, wins, lucky)
		}
	}
}

func TestDifficultyAsksForMoreRightAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 90 games")
	}
	var wins []int
	for _, difficulty := range game.Difficulties {
		options := standard()
		options.Difficulty = difficulty
		won, _ := outcome(t, options, 70, 30)
		wins = append(wins, won)
	}
	if wins[0] <= wins[1] || wins[1] <= wins[2] {
		t.Errorf("seven right in ten wins %v", wins)
	}
}

func TestEachSkillAnswersRightAtItsRate(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 36 games")
	}
	for s, want := range map[skill.Skill]int{skill.Novice: 60, skill.Regular: 80, skill.Expert: 95} {
		var right, answered int
		for seed := range uint64(12) {
			options := standard()
			options.Seed = seed
			w := newWorld(options)
			match := &game.Match{Game: w, Rules: ruleSet1, Options: options}
			pilot := skill.Pilot(match, s)
			// Rich and safe, it gets through the questions at once.
			w.coins, w.restFor = 1<<20, 1<<30
			for w.questionsLeft() > 0 && !match.Over() {
				match.Step(pilot.Next())
			}
			right += w.right
			answered += w.answered
		}
		t.Logf("%s: %d of %d", s, right, answered)
		if got := 100 * right / answered; game.Abs(got-want) > 6 {
			t.Errorf("%s answers %d%% right", s, got)
		}
	}
}

func TestStallingScoresLessThanFinishing(t *testing.T) {
	var scores []string
	var ends []game.Status
	for _, holdBack := range []int{0, 1} {
		w := newWorld(standard())
		p := w.Autopilot(1).(*pilot)
		p.accuracy = 100
		for !w.over {
			if w.answered < len(w.questions)-holdBack {
				w.Step(p.Next())
			} else {
				w.Step(game.Input{})
			}
		}
		scores = append(scores, fmt.Sprint(w.Score, " at wave ", w.wave))
		ends = append(ends, w.Status())
	}
	if !ends[0].Won || ends[1].Won || ends[1].Current().Score >= ends[0].Current().Score {
		t.Errorf("finishing and stalling made %q", scores)
	}
}
