package bastion

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/render"
)

// drawNotice says what the answer should have been, or else gives one line of advice.
func (w *world) drawNotice(c *render.Canvas, p pens) {
	if w.correctionFor > 0 && w.mode != aiming {
		w.drawCorrection(c, p)
		return
	}
	heading, advice := w.advice()
	if advice == "" {
		return
	}
	size := p.small.Width(heading) + p.small.Width(advice) + 16
	r := render.Rect((width-size)/2, w.rules.layout.field.Max.Y-17, size, 14)
	drawBox(c, r)
	x := p.small.In(gold).Left(c, r.Min.X+6, r.Min.Y+3, heading)
	p.small.In(render.White).Left(c, x+3, r.Min.Y+3, advice)
}

func (w *world) advice() (heading, advice string) {
	next := w.themeOf(w.wave + 1)
	pointedAt := func(kind controlKind) bool { return w.focus.kind == kind && w.showsFocus(w.rectOf(w.focus)) }
	switch {
	case w.mode == aiming && w.sightOnField():
		return "Meteor:", "choose where it falls. It stuns, and nothing hides from it."
	case w.mode == aiming:
		return "Meteor:", "choose here to keep it for later."
	case w.mode == inTowerMenu:
		return "", ""
	case w.mode == placing && pointedAt(site) && w.Ground[w.focus.of] == chart.Hill:
		return "Hill:", "a tower here reaches further."
	case w.mode == placing && pointedAt(site) && w.Ground[w.focus.of] == chart.Crystal:
		return "Crystal:", "a tower here is stronger."
	case w.mode == placing && w.answered == 0:
		return "", "Put it on a marked place, with much road in its ring."
	case w.questionsLeft() == 0:
		return "No questions are left.", "Hold out to the end of the wave!"
	case w.timeLeft == 0 && w.stillToPass() > w.questionsLeft():
		return "Too many are wrong for a win.", "Play on for practice, or restart."
	case w.wave >= w.plan.waves && w.restFor > 0:
		return "Extra waves grow fast.", "Answer the last questions to finish."
	case w.answered >= w.questionsOpen():
		return "", "More questions come with the next wave."
	case w.answered == 0 && (!pointedAt(shopItem) || w.focus.of == int(basic)):
		return "", "Choose a tower in the shop. It takes coins and a right answer."
	case pointedAt(powerButton) && w.charges == 0:
		return "Meteor:", "three right in a row earn one. Study buys a question for just that."
	case w.mode == placing:
		return "", w.rules.towers[w.holding].about
	case w.restFor > 0 && w.wave+1 == w.spec.secondGateWave:
		return "A second gate opens!", next.advice
	case w.restFor > 0:
		return next.title, next.advice
	case pointedAt(shopItem) && w.shopOpen:
		return "", w.rules.towers[w.focus.of].about
	case w.answered > 1 && 2*w.right < w.answered:
		return "", "A win needs half of the answers right."
	case w.wave < 3 && w.canCallWave():
		return "Short of coins?", "Call the next wave now, from the bar, and be paid at once."
	default:
		return "", ""
	}
}

// drawCorrection gives the right answer and the teacher's feedback, in a box that fits them.
func (w *world) drawCorrection(c *render.Canvas, p pens) {
	const label, margin, mostLines = "The answer is", 5, 3
	bounds, age := w.rules.layout.menu.bounds, 2*(w.rules.input.correctionTicks-w.correctionFor)
	note, general := w.feedback()
	indent := p.small.Width(label) + margin
	parts := [...]struct {
		pen    render.Pen
		text   string
		indent int
		size   image.Point
	}{{pen: p.prose.In(leaf), text: w.correction(), indent: indent}, {pen: p.prose, text: note}, {pen: p.prose, text: general}}
	if isCodeChoice(&w.questions[w.answered-1]) {
		parts[0].pen = p.code.In(leaf)
	}
	var size image.Point
	for i := range parts {
		part := &parts[i]
		part.size = sizeOf(part.pen, part.text, bounds.Dx()-2*margin-part.indent)
		part.size.Y = min(part.size.Y, mostLines*proseLeading)
		size.X = max(size.X, part.size.X+part.indent)
		size.Y += part.size.Y
	}
	box := render.Rect(middleOf(bounds).X-size.X/2-margin, bounds.Max.Y-size.Y-margin, size.X+2*margin, size.Y+margin)
	if w.correctionAtTop {
		box = box.Sub(image.Pt(0, box.Min.Y-bounds.Min.Y))
	}
	c.Fill(box, ink.WithAlpha(225))
	c.Frame(box, crimson)
	at := box.Min.Add(image.Pt(margin, 3))
	p.small.In(crimson.Mix(render.White, 110)).Left(c, at.X, at.Y+4, label)
	for _, part := range parts {
		if part.text != "" {
			drawScrolling(c, part.pen, render.Rect(at.X+part.indent, at.Y, size.X-part.indent, part.size.Y), part.text, age, 0)
			at.Y += part.size.Y
		}
	}
}

// sizeOf is the room that drawScrolling needs for all of a text.
func sizeOf(pen render.Pen, text string, width int) (size image.Point) {
	for text != "" {
		var line string
		line, text = pen.Break(text, width-barRoom)
		size.X = max(size.X, pen.Width(line)+barRoom+1)
		size.Y += proseLeading
	}
	return size
}
