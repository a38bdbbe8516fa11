package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// endingTallyLines is how many lines count up, one after another, in the first two thirds of the tally.
const endingTallyLines = 8

// The margins of the tally's text, and the width of a player's column.
const endingTallyLeft, endingTallyRight, endingTallyColumn = 18, width - 18, 66

// endingTally writes the lines of the tally from the top down.
type endingTally struct {
	c            *render.Canvas
	text, bold   render.Pen
	y            int
	age          int // of the next line; below 0 until its turn
	ticksPerLine int
}

func (w *world) drawEndingTally(c *render.Canvas, view *game.View) {
	const top, panelHeight, openTicks = 42, 232, second / 3
	heading := "YOUR VOYAGE"
	if w.isLastStage() {
		heading = "YOUR VOYAGES"
	}
	endingHeading(c, view, width/2, endingSettle(w.clock, openTicks, 27)-18, 2, gold, heading)
	open := endingSettle(w.clock, openTicks, panelHeight)
	panel := render.Rect(8, top+(panelHeight-open)/2, width-16, open)
	c.Fill(panel, endingInk.WithAlpha(215))
	if open > 0 {
		c.Frame(panel, goldRamp.Color(2))
	}
	if w.clock < openTicks {
		return
	}
	t := endingTally{
		c: c, text: render.Pen{Face: view.Text, Color: steel}, bold: render.Pen{Face: view.Bold, Color: render.White},
		y: top + 12, age: w.clock - openTicks, ticksPerLine: max(w.rules.ending.tallyTicks*2/3/endingTallyLines, 1),
	}
	crew := w.crew()
	for i := range crew {
		t.text.In(playerColors[crew[i].index]).Right(c, endingColumn(i, len(crew)), t.y, playerNames[crew[i].index])
	}
	t.y += 16
	t.eachPlayer("Score", crew, gold, "", func(p *player) int64 { return p.Score })
	t.eachPlayer("Kills", crew, render.White, "", func(p *player) int64 { return int64(p.kills) })
	t.eachPlayer("Accuracy", crew, render.White, "%", func(p *player) int64 { return int64(100 * p.hits / max(p.fired, 1)) })
	t.rule()
	t.shared("Best chain", "×", max(w.chain.best, 1))
	t.shared("Bosses' parts shot off", "", w.record.partsOff)
	t.grades(w.rules.rating.ratings, w.record.ratings[:])
	t.rule()
	t.ships(crew)
	label := "Worth at home"
	if w.isLastStage() {
		label = "Ships' bonus"
	}
	t.eachPlayer(label, crew, mint, "", func(p *player) int64 { return int64(p.Lives * w.rules.ending.shipBonus) })
}

// endingColumn is the right edge of a player's figures.
func endingColumn(i, players int) int { return endingTallyRight - (players-1-i)*endingTallyColumn }

// counted is as much of a figure as the present line has reached.
func (t *endingTally) counted(n int64) int64 {
	return n * int64(min(t.age, t.ticksPerLine)) / int64(t.ticksPerLine)
}

// label begins a line, and reports whether its turn has come. The line is lit while it counts.
func (t *endingTally) label(text string) bool {
	if t.age < 0 {
		return false
	}
	glow := 50 - endingEase(t.age, 2*t.ticksPerLine, 50)
	t.c.Fill(render.Rect(endingTallyLeft-5, t.y-3, endingTallyRight-endingTallyLeft+10, 13), gold.WithAlpha(uint8(glow)))
	t.text.Left(t.c, endingTallyLeft, t.y, text)
	return true
}

func (t *endingTally) next(down int) {
	t.y += down
	t.age -= t.ticksPerLine
}

func (t *endingTally) rule() {
	if t.age >= 0 {
		t.c.Fill(render.Rect(endingTallyLeft, t.y, endingTallyRight-endingTallyLeft, 1), slate.WithAlpha(110))
	}
	t.y += 9
}

func (t *endingTally) eachPlayer(label string, crew []player, color render.Color, unit string, figure func(*player) int64) {
	if t.label(label) {
		for i := range crew {
			right := endingColumn(i, len(crew))
			if unit != "" {
				t.text.Right(t.c, right, t.y, unit) // the bold face has no per cent sign
				right -= t.text.Width(unit) + 2
			}
			t.bold.In(color).Right(t.c, right, t.y, fx.Digits(t.counted(figure(&crew[i]))))
		}
	}
	t.next(18)
}

func (t *endingTally) shared(label, prefix string, figure int) {
	if t.label(label) {
		t.bold.Right(t.c, endingTallyRight, t.y, prefix+fx.Digits(t.counted(int64(figure))))
	}
	t.next(18)
}

var endingMedalColors = [...]render.Color{gold, steel, render.RGB(0xe08848), render.RGB(0x6878a8)}

// grades paints a medal for each grade, and how many stages earned it.
func (t *endingTally) grades(ratings []rating, counts []int) {
	if t.label("Stage grades") {
		pitch := (endingTallyRight - endingTallyLeft) / len(ratings)
		for i, r := range ratings {
			x, y := endingTallyLeft+i*pitch+11, t.y+27
			color := endingMedalColors[i]
			if counts[i] == 0 {
				color = color.Mix(endingInk, 150)
			}
			endingDrawMedal(t.c, x, y, color)
			t.bold.In(endingInk).Center(t.c, x+1, y-3, r.letter)
			t.bold.Left(t.c, x+14, y-3, fx.Digits(t.counted(int64(counts[i]))))
		}
	}
	t.next(54)
}

func endingDrawMedal(c *render.Canvas, x, y int, color render.Color) {
	ribbon := color.Mix(krakenRamp.Color(2), 200)
	c.Polygon(ribbon, x-7, y+4, x, y+6, x-3, y+17, x-5, y+13, x-10, y+14)
	c.Polygon(ribbon, x+8, y+4, x+1, y+6, x+4, y+17, x+6, y+13, x+11, y+14)
	c.Disc(x, y+1, 10, color.Mix(endingInk, 140))
	c.Disc(x, y-1, 9, color.Mix(render.White, 150))
	c.Disc(x, y, 9, color)
	c.Ring(x, y, 7, color.Mix(endingInk, 60))
}

func (t *endingTally) ships(crew []player) {
	if t.label("Ships left") {
		for i := range crew {
			right, lives := endingColumn(i, len(crew)), "×"+fx.Digits(t.counted(int64(crew[i].Lives)))
			t.bold.Right(t.c, right, t.y, lives)
			t.c.Put(art().ships[crew[i].index][0], right-t.bold.Width(lives)-11, t.y+2)
		}
	}
	t.next(18)
}
