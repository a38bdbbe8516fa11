package invaders

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

const (
	panelWidth = 72
	// panelTop leaves room above for the cabinet's tags.
	panelTop      = 66
	sectionHeight = 60
	panelLine     = 10
)

// coachPanel is a column of three sections, beside the field.
type coachPanel struct {
	c          *render.Canvas
	text, bold render.Pen
	x          int  // of its middle
	top, y     int  // of the next section, and of the next line
	blank      bool // it has headings only
}

func newCoachPanel(c *render.Canvas, view *game.View, room image.Rectangle) coachPanel {
	return coachPanel{
		c: c, x: (room.Min.X + room.Max.X) / 2, top: room.Min.Y + panelTop,
		text: render.Pen{Face: view.Text, Color: coachLabel}, bold: render.Pen{Face: view.Bold, Scale: 2},
	}
}

// section writes a heading, and reports whether there is anything to put under it.
func (p *coachPanel) section(heading string) bool {
	p.c.Fill(render.Rect(p.x-panelWidth/2, p.top, panelWidth, 1), coachRule)
	p.text.Center(p.c, p.x, p.top+5, heading)
	p.y = p.top + 7 + panelLine
	p.top += sectionHeight
	return !p.blank
}

func (p *coachPanel) figure(n int, color render.Color) {
	p.bold.In(color).Center(p.c, p.x, p.y, digits(n))
	p.y += 19
}

func (p *coachPanel) line(color render.Color, text string) {
	p.text.In(color).Center(p.c, p.x, p.y, text)
	p.y += panelLine
}

// plural picks the word that goes with a number.
func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func (p *coachPanel) drawSaucer(f *forecast, rules *saucerRules) {
	if p.section("SHOTS FIRED") {
		p.figure(f.shots, coachFigure)
		p.drawValues(f, rules)
	}
	if p.section("SAUCER PAYS") {
		p.figure(f.nextPays, f.priceColor())
		p.line(coachLabel, "for next shot")
		if f.isWorthSaving() {
			p.line(coachPrize, "Save it!")
		} else if f.saucer > saucerTooLate {
			p.line(coachLabel, "300 in "+digits(f.shotsToGo))
		}
	}
	if p.section("SAUCER DUE") {
		p.drawOutlook(f)
	}
}

// drawValues is the saucer's round of values as bars, with the next shot's lit and underlined.
func (p *coachPanel) drawValues(f *forecast, rules *saucerRules) {
	const pitch, pointsToPixel, tallest = 4, 25, 12
	count := len(rules.values)
	for i := range count {
		shot := f.shots + f.shotsToGo + 1 + i // so that the best is last
		height := rules.valueOf(shot) / pointsToPixel
		bar := render.Rect(p.x-count*pitch/2+i*pitch, p.y+tallest-height, pitch-1, height)
		if (shot-f.shots-1)%count == 0 {
			p.c.Fill(bar, f.priceColor())
			p.c.Fill(render.Rect(bar.Min.X, bar.Max.Y+1, bar.Dx(), 2), f.priceColor())
		} else {
			p.c.Fill(bar, coachRule.Mix(coachLabel, 90))
		}
	}
}

func (p *coachPanel) drawOutlook(f *forecast) {
	switch f.saucer {
	case saucerNoMore:
		p.line(coachLabel, "No more")
		p.line(coachLabel, "this wave")
		return
	case saucerTooLate:
		p.line(coachLabel, "They will be")
		p.line(coachLabel, "too low first")
		return
	case saucerAfterDrop:
		p.line(coachLabel, digits(game.Seconds(f.saucerTicks))+" s after")
		p.line(coachLabel, "the first drop")
		return
	case saucerCounting:
		p.figure(game.Seconds(f.saucerTicks), coachFigure)
		p.line(coachLabel, plural(game.Seconds(f.saucerTicks), "second", "seconds"))
	case saucerImminent, saucerFlying:
		saucer := art.Sprites["saucer"][0]
		p.c.Stamp(saucer, p.x-saucer.W, p.y-2, 2, coachPrize)
		p.y += 19
		p.line(coachPrize, [...]string{saucerImminent: "any moment", saucerFlying: "now"}[f.saucer])
	}
	if f.saucerFromLeft {
		p.line(coachFigure, "from left ▶")
	} else {
		p.line(coachFigure, "◀ from right")
	}
}

func (p *coachPanel) drawRack(f *forecast) {
	heading, color := "RACK DROPS IN", coachFigure
	if f.safety != notOnDeathRow {
		heading, color = "RACK LANDS IN", art.Red
	}
	if p.section(heading) {
		p.figure(f.stepsToDrop, color)
		p.line(coachLabel, plural(f.stepsToDrop, "step", "steps"))
	}
	if p.section("NEXT BOMB") {
		p.drawBomb(f.bomb)
	}
	if p.section("DEATH ROW") {
		p.drawSafety(f)
	}
}

func (p *coachPanel) drawBomb(b nextBomb) {
	if b.column == 0 {
		p.line(coachLabel, "None in sight")
		return
	}
	p.text.Right(p.c, p.x+2, p.y+5, "column")
	p.bold.In(coachPrize).Left(p.c, p.x+6, p.y, digits(b.column))
	p.y += 19
	if b.kind == rolling {
		p.line(coachPrize, "aimed at you")
	} else {
		p.line(coachLabel, "not aimed")
	}
}

func (p *coachPanel) drawSafety(f *forecast) {
	if f.safety == notOnDeathRow {
		p.figure(f.dropsToGo, coachFigure)
		p.line(coachLabel, plural(f.dropsToGo, "drop away", "drops away"))
		return
	}
	p.y += 4
	p.line(safetyColors[f.safety], safetyWords[f.safety])
	p.line(coachLabel, [...]string{exposed: "Move!", safeHere: "for a second", safeAnywhere: "until you fire"}[f.safety])
}
