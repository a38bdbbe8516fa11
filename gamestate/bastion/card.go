package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// card is where the parts of a question are.
type card struct {
	frame, text, more image.Rectangle
	answers           buttonGrid
	hiddenLines       int // about how many do not fit in text
}

// fittedLayout sizes a card to its question.
type fittedLayout struct {
	bounds      image.Rectangle
	margin, gap int
	heading     int // its height
	keyWidth    int // before a choice's text
	leastWidth  int
	more        image.Point // its size
	textHeight  int         // the most
	choiceLines int         // the most that one shows at once
	shortText   int         // the most height of a text that has its choices in one row
	moveCost    int         // of any place but the first, so that the card stays put without good cause
	enemyCost   int         // of covering one, now or soon
	towerCost   int
	lookAhead   game.Fixed // along the road
}

func (w *world) cardFor(q *game.Question) card {
	l := &w.rules.layout
	if l.fitted.bounds.Empty() {
		return card{text: l.question, more: l.more, answers: l.answers}
	}
	c := l.fitted.size(q, min(len(q.Choices), l.answersAPage))
	return c.movedTo(w.clearestPlace(c.frame.Size()))
}

func (c card) movedTo(corner image.Point) card {
	c.frame, c.text, c.more = c.frame.Add(corner), c.text.Add(corner), c.more.Add(corner)
	c.answers.first = c.answers.first.Add(corner)
	return c
}

// size lays out a card with its corner at the origin.
func (l *fittedLayout) size(q *game.Question, shown int) (c card) {
	room := l.bounds.Dx() - 2*l.margin
	text, choiceWidth := measure(q.Text, room), 0
	for _, choice := range q.Choices {
		choiceWidth = max(choiceWidth, measureChoice(q, choice, room-l.keyWidth).X+l.keyWidth)
	}
	columns := 1
	for _, n := range [...]int{2, max((shown+1)/2, 2), shown} {
		if n*(choiceWidth+l.gap)-l.gap <= room && (n == 2 || text.Y <= l.shortText) {
			columns = n
		}
	}
	inner := max(text.X, columns*(choiceWidth+l.gap)-l.gap, l.leastWidth)
	choiceWidth = (inner+l.gap)/columns - l.gap
	rows, choiceHeight := (shown+columns-1)/columns, 0
	for _, choice := range q.Choices {
		choiceHeight = max(choiceHeight, measureChoice(q, choice, choiceWidth-l.keyWidth).Y, proseLeading)
	}
	// A long question keeps a fifth of the height, and its choices scroll.
	headroom := l.bounds.Dy() - l.heading - 2*l.margin
	choiceRoom := (headroom-min(text.Y, headroom/5))/rows - 2*l.gap
	choiceHeight = min(choiceHeight, l.choiceLines*proseLeading, max(choiceRoom/proseLeading, 1)*proseLeading) + l.gap
	textHeight := min(text.Y, l.textHeight, headroom-rows*(choiceHeight+l.gap))

	c.hiddenLines = (text.Y - textHeight + codeLeading - 1) / codeLeading
	c.text = render.Rect(l.margin, l.heading, inner, textHeight)
	c.more = render.Rect(l.margin+inner-l.more.X, 1, l.more.X, l.more.Y)
	c.answers = buttonGrid{
		first: render.Rect(l.margin, c.text.Max.Y+l.gap, choiceWidth, choiceHeight), step: image.Pt(choiceWidth+l.gap, choiceHeight+l.gap), columns: columns,
	}
	c.frame = image.Rect(0, 0, inner+2*l.margin, c.answers.rect(shown-1).Max.Y+l.margin-1)
	return c
}

// clearestPlace returns the corner for a card that hides least of the fight. It prefers to lie over the shop.
func (w *world) clearestPlace(size image.Point) (best image.Point) {
	l := &w.rules.layout.fitted
	left, right := l.bounds.Min.X, l.bounds.Max.X-size.X
	least := -1
	for _, y := range [...]int{l.bounds.Max.Y - size.Y, l.bounds.Min.Y} {
		for _, x := range [...]int{(left + right) / 2, left, right} {
			cost := w.costOfCovering(render.Rect(x, y, size.X, size.Y))
			if least >= 0 {
				cost += l.moveCost
			}
			if least < 0 || cost < least {
				best, least = image.Pt(x, y), cost
			}
		}
	}
	return best
}

// costOfCovering counts 1 for each point of a road, and more for what is on it or beside it.
func (w *world) costOfCovering(r image.Rectangle) (cost int) {
	l := &w.rules.layout.fitted
	covers := func(at game.Vec, price int) {
		if image.Point(at.Point()).In(r) {
			cost += price
		}
	}
	for i := range w.Roads {
		for _, point := range w.Roads[i].Points {
			covers(point, 1)
		}
	}
	for i := range w.enemies {
		e := &w.enemies[i]
		for part := range 3 {
			covers(w.roadOf(e).Along(e.distance+min(l.lookAhead.Part(part, 2), w.toGo(e))), l.enemyCost)
		}
	}
	for i := range w.towers {
		covers(w.towers[i].cell.middle(), l.towerCost)
	}
	return cost
}

// fightIsLow reports whether a strip above the shop would hide more than one below the bar.
func (w *world) fightIsLow() bool {
	const strip = 3 * cellSize
	field := w.rules.layout.field
	high := render.Rect(field.Min.X, field.Min.Y, field.Dx(), strip)
	return w.costOfCovering(high.Add(image.Pt(0, field.Dy()-strip))) > w.costOfCovering(high)+w.rules.layout.fitted.moveCost
}

// lastLine is the furthest that a text scrolls. There it shows its end, even if it is longer than was reckoned.
func (c *card) lastLine() int { return c.hiddenLines + 1 }

// turnText is a press on the question: it shows the next page, and after the last the first.
func (w *world) turnText() {
	switch {
	case w.card.frame.Empty():
		w.scrolled++
	case w.scrolled == w.card.lastLine():
		w.scrolled = 0
	default:
		w.scrollText(max(w.card.text.Dy()/proseLeading-1, 1))
	}
}

func (w *world) scrollText(lines int) {
	if w.asking {
		w.scrolled = game.Clamp(w.scrolled+lines, 0, w.card.lastLine())
	}
}
