package invaders

import (
	"strings"
	"testing"

	"upright/gamestate/game"
)

func TestSaucerPointsAreCountedOutOfThoseOnOffer(t *testing.T) {
	drill := drillOf(t, "saucer")
	saucers := func() string { return drill.Match.Game.(game.Reviewer).Review(0).Headline.Value }
	want(t, "before it comes", saucers(), "0/0")
	try(t, drill, doNothing)
	want(t, "one that got away", saucers(), "0/300")
	try(t, drill, drill.Demonstration)
	want(t, "one hit by the 21st shot", saucers(), "100/300")
	wantList(t, "the review", drill.Match.Game.(game.Reviewer).Review(0).Figures, []game.Figure{
		{Name: "Shots that hit", Value: "21 of 21, 100%"}, {Name: "Saucer points", Value: "100 of 300"},
	})
}

func TestAdviceIsAboutTheWorstFault(t *testing.T) {
	for words, r := range map[string]record{
		"quickly":     {shots: 2, hits: 1},
		"missed":      {shots: 10, hits: 4, overrun: true},
		"outer":       {shots: 10, hits: 5, overrun: true},
		"Watch the":   {shots: 10, hits: 5, saucers: 1},
		"Go for":      {shots: 10, hits: 5, wavesCleared: 1, saucers: 1},
		"Count":       {shots: 10, hits: 5, wavesCleared: 1, saucers: 1, saucerPoints: 100},
		"Well played": {shots: 10, hits: 5, wavesCleared: 1, saucers: 1, saucerPoints: 150},
	} {
		if advice := revised(t).advise(r); !strings.Contains(advice, words) {
			t.Errorf("for %+v it says %q", r, advice)
		}
	}
}

func TestTheRecordNotesClearedWavesAndALanding(t *testing.T) {
	b := revised(t, noBombs, onWave(7)).wait(130).clearWave()
	b.until(func() bool { return b.stage == stageOver })
	want(t, "waves", b.player().wavesCleared, 1)
	want(t, "overrun", b.player().overrun, true)
}

func TestEveryCauseIsExplained(t *testing.T) {
	explained := revised(t).Review(0).Causes
	for _, cause := range append(bombNames[:], causeLanding) {
		want(t, cause, explained[cause].Advice != "", true)
	}
}
