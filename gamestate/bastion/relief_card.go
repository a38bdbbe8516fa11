package bastion

import (
	"image"

	"upright/render"
)

func (w *world) drawCard(c *render.Canvas, p pens) {
	q, frame := w.question(), w.card.frame
	drawBox(c, frame)
	x := p.bold.Left(c, w.card.text.Min.X, frame.Min.Y+4, "QUESTION "+number(w.answered+1))
	p.small.Left(c, p.small.Left(c, x+5, frame.Min.Y+4, "for "), frame.Min.Y+4, w.stakeName())
	if w.pages() > 1 {
		r := w.drawButton(c, control{kind: moreButton}, true)
		p.small.In(render.White).Center(c, middleOf(r).X, r.Min.Y+2, "More "+number(w.page+1)+"/"+number(w.pages())+" ▶")
	} else {
		w.drawStreak(c, image.Pt(w.card.text.Max.X-40, frame.Min.Y+4))
	}
	w.drawCardText(c, p, q.Text)

	choicePen := p.prose
	if isCodeChoice(q) {
		choicePen = p.code
	}
	from, to := w.shownChoices()
	for i := from; i < to; i++ {
		slot := control{answerSlot, i}
		r := w.drawButton(c, slot, w.focus == slot && w.showsFocus(w.rectOf(slot)))
		key := render.Rect(r.Min.X+3, middleOf(r).Y-6, 11, 12)
		keyWidth := w.rules.layout.fitted.keyWidth
		text := image.Rect(r.Min.X+keyWidth, r.Min.Y+1, r.Max.X, r.Max.Y-1)
		// A key goes where its choice starts.
		if render.RightToLeft(q.Choices[i]) {
			key = key.Add(image.Pt(r.Dx()-keyWidth+1, 0))
			text = text.Sub(image.Pt(keyWidth-barRoom/2, 0))
		}
		c.Fill(key, mist)
		c.Fill(render.Rect(key.Min.X, key.Max.Y-1, key.Dx(), 1), slate.Mix(mist, 90))
		p.bold.In(ink).Center(c, middleOf(key).X+1, key.Min.Y+2, number(i-from+1))
		drawScrolling(c, choicePen, text, q.Choices[i], w.askedFor, 0)
	}
}

func (w *world) stakeName() string {
	switch {
	case w.studying:
		return "the meteor"
	case w.pending.level == topLevel:
		return w.grade(&w.pending).title
	case w.pending.level > 0:
		return "an upgrade"
	default:
		return w.rules.towers[w.pending.kind].title
	}
}

// cardLine is one line of a question, as it is wrapped.
type cardLine struct {
	text string
	code bool
}

func (l cardLine) height() int {
	if l.code {
		return codeLeading
	}
	return proseLeading
}

// eachLine wraps a question, with its code in the pen for that.
func eachLine(p pens, text string, width int, visit func(cardLine)) {
	from, to := codeLines(text)
	for i, rest := range [...]string{text[:from], text[from:to], text[to:]} {
		line, pen := cardLine{code: i == 1}, p.prose
		if line.code {
			pen = p.code
		}
		for rest != "" {
			line.text, rest = pen.Break(rest, width-barRoom)
			visit(line)
		}
	}
}

// drawCardText starts at the line that the player has scrolled to, but never leaves room unused.
func (w *world) drawCardText(c *render.Canvas, p pens, text string) {
	r := w.card.text
	total := 0
	eachLine(p, text, r.Dx(), func(line cardLine) { total += line.height() })
	y, n, skipped := r.Min.Y, 0, 0
	eachLine(p, text, r.Dx(), func(line cardLine) {
		n++
		if (n <= w.scrolled || w.scrolled == w.card.lastLine()) && total-skipped > r.Dy() {
			skipped += line.height()
			return
		}
		switch {
		case y+line.height() > r.Max.Y:
		case line.code:
			c.Fill(render.Rect(r.Min.X-2, y, r.Dx()-barRoom+4, codeLeading), render.Black.WithAlpha(130))
			p.code.Left(c, r.Min.X, y, line.text)
		case render.RightToLeft(line.text):
			p.prose.Right(c, r.Max.X-barRoom, y-2, line.text)
		default:
			p.prose.Left(c, r.Min.X, y-2, line.text)
		}
		y += line.height()
	})
	if total > r.Dy() {
		drawScrollBar(c, r, skipped, r.Dy(), total)
	}
}
