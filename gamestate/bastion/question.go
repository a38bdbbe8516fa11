package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

func (w *world) drawQuestion(c *render.Canvas, p pens) {
	q, questionRect, moreRect := w.question(), w.rules.layout.question, w.rules.layout.more
	drawBox(c, image.Rect(9, moreRect.Min.Y-4, 457, 357))
	x := p.bold.Left(c, 18, moreRect.Min.Y+5, "QUESTION "+number(w.answered+1))
	p.small.Left(c, x+6, moreRect.Min.Y+5, "for "+w.rules.towers[w.pending.kind].title+", level "+number(w.pending.level+1))
	if w.pages() > 1 {
		r := w.drawButton(c, control{kind: moreButton}, true)
		p.small.In(render.White).Center(c, middleOf(r).X, r.Min.Y+5, "More answers "+number(w.page+1)+"/"+number(w.pages())+" ▶")
	}
	textRect := image.Rect(questionRect.Min.X+7, questionRect.Min.Y+3, questionRect.Max.X-3, questionRect.Max.Y-3)
	overflows := drawScrolling(c, p.prose, textRect, q.Text, w.askedFor, w.scrolled)
	if overflows {
		p.small.In(gold).Right(c, moreRect.Min.X-6, moreRect.Min.Y+5, "Choose it to read on ↓")
	}
	from, to := w.shownChoices()
	for i := from; i < to; i++ {
		r := w.drawButton(c, control{answerSlot, i}, false)
		p.bold.Left(c, r.Min.X+5, r.Min.Y+20, string(rune('A'+i%26)))
		drawScrolling(c, p.prose, image.Rect(r.Min.X+18, r.Min.Y+1, r.Max.X-2, r.Max.Y-1), q.Choices[i], w.askedFor, 0)
	}
}

// drawScrolling writes text in the middle of a rectangle. Text that overflows scrolls
// by itself as it ages until the player turns it, and then by a rectangle for each turn.
func drawScrolling(c *render.Canvas, pen render.Pen, r image.Rectangle, text string, age, turned int) (overflows bool) {
	const leading, barRoom = 15, 8
	lines, room := 0, r.Dy()/leading
	for rest := text; rest != ""; lines++ {
		_, rest = pen.Break(rest, r.Dx()-barRoom)
	}
	skip, hidden := 0, lines-room
	if hidden > 0 {
		// It rests at each end for as long as a rectangle takes to read.
		perLine := r.Dx() * 3 / 10
		skip = game.Clamp(age/perLine%(hidden+2*room-1)-room+1, 0, hidden)
		if turned > 0 {
			skip = min(turned%((lines+room-1)/room)*room, hidden)
		}
		c.Fill(render.Rect(r.Max.X-4, r.Min.Y+1, 3, r.Dy()-2), mist.WithAlpha(70))
		c.Fill(render.Rect(r.Max.X-4, r.Min.Y+1+(r.Dy()-2)*skip/lines, 3, max((r.Dy()-2)*room/lines, 2)), gold)
	}
	y := r.Min.Y + (r.Dy()-min(lines, room)*leading)/2 - 2
	for n, rest := 0, text; n < skip+room && rest != ""; n++ {
		var line string
		line, rest = pen.Break(rest, r.Dx()-barRoom)
		if n >= skip {
			pen.Left(c, r.Min.X, y+(n-skip)*leading, line)
		}
	}
	return hidden > 0
}
