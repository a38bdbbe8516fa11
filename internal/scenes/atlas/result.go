package atlas

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/trials"
	"upright/internal/ui"
	"upright/render"
)

const (
	// restTicks is how long the buttons must be left alone, so that a late jump does not choose for the player.
	restTicks = scene.Second / 2
	dropTicks = 20

	soundRecord ui.Sound = "high-score"
)

// result is a card over a trial that has been won.
type result struct {
	scene.Base
	*scene.Stage
	trial  *trial
	ticks  int
	won    trials.Record
	before level

	menu      ui.Menu
	age       int // ticks, until it has dropped into place
	restedFor int
}

func newResult(t *trial, ticks int, won trials.Record, before level) *result {
	r := &result{Stage: t.Stage, trial: t, ticks: ticks, won: won, before: before}
	var items []ui.Item
	switch {
	case t.level.number < t.last():
		items = append(items, ui.Button("Next", t.next))
	case t.hasEnding():
		items = append(items, widget.Link(t.Stage, "Ending", "", func() scene.Scene { return newEnding(t.progress) }))
	}
	items = append(items, ui.Button("Again", t.again), ui.Button("Map", t.toMap))
	r.menu = ui.Menu{Items: items, Columns: len(items), Back: t.toMap}
	if t.level.number == t.last() {
		r.menu.Focus = len(items) - 1
	}
	return r
}

// Enter keeps a press that was meant for the ending from choosing here.
func (r *result) Enter() { r.restedFor = 0 }

func (r *result) showsMenu() bool { return r.restedFor > restTicks }

func (r *result) Traits() scene.Traits {
	traits := r.trial.showing("result")
	traits.Overlay = true
	traits.Playing = true
	if r.showsMenu() {
		traits.Menu = &r.menu
	}
	return traits
}

func (r *result) Update(frame *controls.Frame) {
	if r.age == 0 && (r.won.Beats(r.before.Record) || r.won.Prize && !r.before.Prize) {
		r.Audio.Play(soundRecord)
	}
	r.age = min(r.age+1, dropTicks)
	switch {
	case r.showsMenu():
		// A direction that is still held from play must not run along the menu.
		frame.Repeated = frame.Pressed
		r.UpdateMenu(&r.menu, frame)
	case frame.Pressed.Has(controls.Confirm | controls.Back | controls.Click):
		r.restedFor = 0
	default:
		r.restedFor++
	}
}

func (r *result) Draw(c *render.Canvas) {
	const width, height, padding = 220, 132, 8
	theme, l := r.Theme, r.trial.level
	r.trial.drawGame(c, true)
	c.Fill(c.Bounds(), theme.Palette().Dark.WithAlpha(uint8(130*r.age/dropTicks)))
	top := (c.H - ui.FooterHeight - height) / 2
	card := render.Rect((c.W-width)/2, top-easeOut(top+height, dropTicks-r.age, dropTicks), width, height)
	theme.Panel(c, card)
	inside := card.Inset(padding)
	y := inside.Min.Y

	theme.Text.In(ui.Dim).Center(c, c.W/2, y, theme.Text.Fit(l.label+" · "+l.Name, inside.Dx()))
	r.drawTime(c, y+17)
	color, verdict := r.verdict()
	theme.Text.In(color).Center(c, c.W/2, y+41, verdict)
	c.Fill(render.Rect(inside.Min.X, y+55, inside.Dx(), 1), theme.Palette().Body)
	drawTargets(c, theme, render.Rect(inside.Min.X+4, y+64, inside.Dx(), 7), l)
	r.trial.drawPrize(c, image.Pt(inside.Min.X+4, y+81), l.Prize)
	if r.showsMenu() {
		r.menu.Draw(c, theme, image.Rect(inside.Min.X, inside.Max.Y-r.menu.Height(), inside.Max.X, inside.Max.Y))
		theme.Footer(c)
		r.DrawHints(c, &r.menu, "Map")
	}
}

// drawTime has the medal of this time at either side.
func (r *result) drawTime(c *render.Canvas, y int) {
	time := game.Stopwatch(r.ticks)
	r.Theme.Title(c, y, 2, time)
	medal := medalFor(r.won.Ticks, r.before.Trial)
	reach := r.Theme.Bold.Times(2).Width(time)/2 + 18
	for _, x := range [...]int{c.W/2 - reach, c.W/2 + reach} {
		if medal > r.before.medal() {
			c.Glow(x, y+7, 16, medal.color().WithAlpha(150))
		}
		c.Put(medal.marker(), x, y+7)
	}
}

// verdict says how the time compares with those before it.
func (r *result) verdict() (color render.Color, text string) {
	medal, gap := medalFor(r.won.Ticks, r.before.Trial), r.won.Ticks-r.before.Ticks
	seconds := fmt.Sprintf("%.2f s", float64(game.Abs(gap))/scene.Second)
	switch {
	case r.won.Ticks == 0:
		return ui.Dim, "No time is kept at the slower speed."
	case medal > r.before.medal() && r.before.Ticks == 0:
		return medal.color(), medal.String() + " medal!"
	case medal > r.before.medal():
		return medal.color(), medal.String() + " medal! New best by " + seconds
	case r.before.Ticks == 0:
		return medal.color(), "Cleared!"
	case gap < 0:
		return noMedal.color(), "New best by " + seconds
	case gap == 0:
		return ui.Ink, "Level with your best"
	default:
		return ui.Ink, seconds + " behind your best"
	}
}
