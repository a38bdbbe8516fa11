package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

var (
	ink     = render.RGB(0x201828)
	slate   = render.RGB(0x383858)
	mist    = render.RGB(0xa8b0d0)
	gold    = render.RGB(0xffe060)
	ember   = render.RGB(0xf89830)
	crimson = render.RGB(0xf05050)
	ice     = render.RGB(0x98e8ff)
	leaf    = render.RGB(0x98e860)

	enemyTints = [...]render.Color{slime: render.RGB(0x50e8d0), goblin: leaf, bee: gold, kitty: render.RGB(0xd090f0), chicken: render.White}
)

// pens are the ways in which the panel writes.
type pens struct{ small, bold, prose, code render.Pen }

func pensOf(view *game.View) pens {
	p := pens{
		small: render.Pen{Face: view.Text, Color: mist}, bold: render.Pen{Face: view.Bold, Color: gold},
		prose: render.Pen{Face: view.Prose, Color: render.White}, code: render.Pen{Face: view.Code, Color: ice},
	}
	if view.Code == nil {
		p.code.Face = view.Text
	}
	return p
}

func number(n int) string { return fx.Digits(int64(n)) }

func (w *world) drawFocus(c *render.Canvas) {
	if r := w.rectOf(w.focus); w.showsFocus(r) && w.mode != aiming {
		c.Frame(r.Inset(-2), ink)
		c.Frame(r.Inset(-1), gold)
		c.Frame(r, gold)
	}
}

func (w *world) showsFocus(r image.Rectangle) bool {
	return !w.pointing || image.Pt(int(w.lastInput.Pointer.X), int(w.lastInput.Pointer.Y)).In(r) && (w.focus.kind != waveButton || w.canCallWave())
}

func drawBox(c *render.Canvas, r image.Rectangle) {
	c.Fill(r.Inset(1), ink)
	c.Frame(r, mist.Mix(ink, 110))
}

// drawButton paints a control, and returns where it is.
func (w *world) drawButton(c *render.Canvas, of control, lit bool) image.Rectangle {
	r, face := w.rectOf(of), slate
	if lit {
		face = render.RGB(0x3858b0)
	} else if !w.enabled(of) {
		face = slate.Mix(ink, 170)
	}
	c.Gradient(r.Inset(1), face.Mix(render.White, 14), face.Mix(ink, 60))
	c.Frame(r, face.Mix(mist, 70))
	return r
}

func (w *world) drawSpeedAndPause(c *render.Canvas, p pens) {
	r := w.drawButton(c, control{kind: speedSwitch}, w.fast)
	p.bold.In(render.White).Center(c, middleOf(r).X, r.Min.Y+6, number(w.stepsATick())+"×")
	r = w.drawButton(c, control{kind: pauseButton}, w.paused)
	c.Fill(render.Rect(r.Min.X+8, r.Min.Y+5, 3, 9), render.White)
	c.Fill(render.Rect(r.Min.X+14, r.Min.Y+5, 3, 9), render.White)
}

func (w *world) drawLife(c *render.Canvas, p pens, box image.Rectangle, heart *render.Canvas) {
	middle := middleOf(box).X
	drawBox(c, box)
	c.Put(heart, middle, box.Min.Y+10)
	p.small.In(render.White).Center(c, middle, box.Max.Y-13, number(w.Lives))
	bar, color := image.Rect(middle-4, box.Min.Y+20, middle+5, box.Max.Y-18), crimson
	if w.breachedAt > 0 && w.tick-w.breachedAt < 20 {
		color = gold
	}
	c.Fill(bar, slate.Mix(ink, 100))
	for life := range w.Lives {
		c.Gradient(image.Rect(bar.Min.X, bar.Max.Y-bar.Dy()*(life+1)/w.fullLife+1, bar.Max.X, bar.Max.Y-bar.Dy()*life/w.fullLife), color.Mix(render.White, 60), color)
	}
}

// drawScrolling writes text in the middle of a rectangle. Text that overflows scrolls
// by itself as it ages until the player turns it, and then by a rectangle for each turn.
func drawScrolling(c *render.Canvas, pen render.Pen, r image.Rectangle, text string, age, turned int) (overflows bool) {
	leading, rise := proseLeading, 2
	if pen.Face.Height() <= codeLeading {
		leading, rise = codeLeading, 0
	}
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
		drawScrollBar(c, r, skip, room, lines)
	}
	y := r.Min.Y + (r.Dy()-min(lines, room)*leading)/2 - rise
	for n, rest := 0, text; n < skip+room && rest != ""; n++ {
		var line string
		line, rest = pen.Break(rest, r.Dx()-barRoom)
		switch {
		case n < skip:
		case render.RightToLeft(line):
			pen.Right(c, r.Max.X-barRoom, y+(n-skip)*leading, line)
		default:
			pen.Left(c, r.Min.X, y+(n-skip)*leading, line)
		}
	}
	return hidden > 0
}

func drawScrollBar(c *render.Canvas, r image.Rectangle, above, shown, all int) {
	c.Fill(render.Rect(r.Max.X-4, r.Min.Y+1, 3, r.Dy()-2), mist.WithAlpha(70))
	c.Fill(render.Rect(r.Max.X-4, r.Min.Y+1+(r.Dy()-2)*above/all, 3, max((r.Dy()-2)*shown/all, 2)), gold)
}
