package bastion

import (
	"image"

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
