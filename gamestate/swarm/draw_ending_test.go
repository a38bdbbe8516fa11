package swarm

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

// endingTrial is a game at the start of an ending, and the picture last drawn of it.
type endingTrial struct {
	*world
	t       *testing.T
	view    *game.View
	picture *render.Canvas
}

func endingNewTrial(t *testing.T, players int, together bool, voyage int) *endingTrial {
	options := game.Defaults(Title, ruleSet2)
	options.Players, options.Together, options.Level = players, together, voyage*revision2.ending.stages
	w := revision2.start(options).(*world)
	clear(w.enemies[:])
	for i := range w.players {
		p := &w.players[i]
		p.Score, p.Lives = int64(1_234_560-400_010*i), 4+3*i
		p.kills, p.fired, p.hits = 812+97*i, 2000, 1290+500*i
	}
	w.chain.best = 6
	w.record = record{ratings: [...]int{13, 11, 10, 0}, partsOff: 29}
	w.beginEnding()
	return &endingTrial{w, t, &game.View{Fonts: gametest.Fonts()}, render.NewCanvas(width, height)}
}

// endingTrials runs a test for one player, two together and two by turns, after each voyage.
func endingTrials(t *testing.T, test func(e *endingTrial)) {
	for voyage := 1; voyage <= 2; voyage++ {
		for i, crew := range [...]string{"alone", "together", "by turns"} {
			t.Run(fmt.Sprintf("voyage %d %s", voyage, crew), func(t *testing.T) {
				t.Parallel()
				test(endingNewTrial(t, min(i+1, 2), i == 1, voyage))
			})
		}
	}
}

// reach plays on to a tick of an act, and draws it.
func (e *endingTrial) reach(a act, clock int) {
	e.t.Helper()
	e.until(e.t, "the moment", func() bool { return e.act == a && e.clock == clock })
	e.draw()
}

func (e *endingTrial) draw() {
	e.picture.Clear(0)
	e.drawEnding(e.picture, e.view)
}

// shows reports whether the picture has the text in any one colour, clear of its sides and of notices.
func (e *endingTrial) shows(pen render.Pen, text string) bool {
	mask := render.NewCanvas(pen.Width(text), pen.Face.Height()*max(pen.Scale, 1))
	pen.In(render.White).Left(mask, 0, 0, text)
	first := slices.Index(mask.Pix, render.White)
	matches := func(x, y int) bool {
		ink := e.picture.At(x+first%mask.W, y+first/mask.W)
		for i, pixel := range mask.Pix {
			if (pixel != 0) != (e.picture.At(x+i%mask.W, y+i/mask.W) == ink) {
				return false
			}
		}
		return true
	}
	for y := Title.NoticeArea.Max.Y; y <= height-mask.H; y++ {
		for x := 4; x <= width-4-mask.W; x++ {
			if matches(x, y) {
				return true
			}
		}
	}
	return false
}

func (e *endingTrial) expect(face render.Face, scale int, texts ...string) {
	e.t.Helper()
	for _, text := range texts {
		if !e.shows(render.Pen{Face: face, Scale: scale}, text) {
			e.t.Errorf("act %d, tick %d does not show %q", e.act, e.clock, text)
		}
	}
}

func TestEndingPicturesHaveTheirVoyagesWords(t *testing.T) {
	endingTrials(t, func(e *endingTrial) {
		rules := &e.rules.ending
		for i, lines := range endingCaptions[e.level/rules.stages-1] {
			e.reach(surfacing, i*rules.pictureTicks+rules.pictureTicks/2)
			e.expect(e.view.Text, 1, lines[:]...)
		}
	})
}

func TestEndingTallyCountsUpToTheFigures(t *testing.T) {
	endingTrials(t, func(e *endingTrial) {
		e.reach(tallying, second/2)
		if e.shows(render.Pen{Face: e.view.Bold}, "1234560") || e.shows(render.Pen{Face: e.view.Text}, "Ships left") {
			e.t.Error("the tally is complete when it has just begun")
		}
		e.reach(tallying, e.rules.ending.tallyTicks-second)
		e.expect(e.view.Text, 1, "Score", "Kills", "Accuracy", "Best chain", "Ships left")
		e.expect(e.view.Bold, 1, "×6", "29", "13", "11", "10")
		for i, p := range e.crew() {
			e.expect(e.view.Text, 1, playerNames[i])
			e.expect(e.view.Bold, 1, [][]string{{"1234560", "812", "64", "×4"}, {"834550", "909", "89", "×7"}}[i]...)
			e.expect(e.view.Bold, 1, strconv.Itoa(p.Lives*e.rules.ending.shipBonus))
		}
	})
}

func TestEndingChoiceSaysWhatEachGateGives(t *testing.T) {
	for players := 1; players <= 2; players++ {
		e := endingNewTrial(t, players, players == 2, 1)
		rules := &e.rules.ending
		e.reach(choosing, 2*second)
		e.expect(e.view.Bold, 2, "HOME", "DEEPER", strconv.Itoa(rules.longestChoiceTicks/second-2))
		e.expect(e.view.Text, 1, "Fly into a gate and stay there.", "The game ends.", "A second voyage,")
		for _, p := range e.crew() {
			e.expect(e.view.Text, 1, "+"+strconv.Itoa(p.Lives*rules.shipBonus))
		}
		if both := e.shows(render.Pen{Face: e.view.Text}, "Both ships must take the same one."); both != e.together {
			t.Errorf("with %d playing, the line about both ships is shown: %v", players, both)
		}
	}
}

func TestEndingGateLightsUpExactlyAsFarAsItReaches(t *testing.T) {
	e := endingNewTrial(t, 1, false, 1)
	rules := &e.rules.ending
	e.reach(choosing, second)
	const y = endingGateFoot - 4
	idle := slices.Clone(e.picture.Row(y))
	for side, left := range map[int]int{-1: 0, 1: width - rules.gateReach} {
		e.gateFor = side * rules.gateTicks / 2
		e.draw()
		var lit []int
		for x, pixel := range e.picture.Row(y) {
			if pixel != idle[x] {
				lit = append(lit, x)
			}
		}
		if len(lit) == 0 || lit[0] != left || lit[len(lit)-1] != left+rules.gateReach-1 {
			t.Errorf("the gate that starts at %d lights the columns %v", left, lit)
		}
	}
}

func TestEndingClosesWithTheFinalScore(t *testing.T) {
	endingTrials(t, func(e *endingTrial) {
		e.reach(homeward, second)
		e.expect(e.view.Bold, 3, "THE END")
		for _, p := range e.crew() {
			e.expect(e.view.Bold, 3-len(e.crew()), strconv.FormatInt(p.Score, 10))
		}
	})
}

func TestEndingCoversTheCanvasAndChangesNothing(t *testing.T) {
	endingTrials(t, func(e *endingTrial) {
		for e.inEnding() && !e.over {
			e.view.Calm = e.tick%2 == 0
			before := e.state
			e.draw()
			if slices.ContainsFunc(e.picture.Pix, func(pixel render.Color) bool { return pixel.Alpha() != 255 }) {
				e.t.Fatalf("act %d, tick %d leaves pixels unpainted", e.act, e.clock)
			}
			first := slices.Clone(e.picture.Pix)
			e.drawEnding(e.picture, e.view)
			if e.state != before || !slices.Equal(first, e.picture.Pix) {
				e.t.Fatalf("act %d, tick %d is not the same when it is drawn again", e.act, e.clock)
			}
			e.wait(13)
		}
	})
}
