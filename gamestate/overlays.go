package gamestate

import (
	"cmp"

	"upright/internal/scene"
	"upright/internal/session"
	"upright/internal/ui"
	"upright/render"
)

const badgeTicks = 2 * scene.Second

// overlays is what shows over any scene. It is their scene.Notifier.
type overlays struct {
	toasts  toasts
	credits *session.Credits
	badge   int // ticks left of showing the credits
	needed  int // the credits that were just asked for
}

func (o *overlays) Tell(notice string) { o.toasts.add(notice) }

func (o *overlays) ShowCredits(needed int) {
	o.badge = badgeTicks
	o.needed = cmp.Or(needed, o.needed)
}

func (o *overlays) update() {
	o.toasts.update()
	o.badge = max(o.badge-1, 0)
	if o.badge == 0 || o.credits.Enough(o.needed) {
		o.needed = 0
	}
}

func (o *overlays) draw(c *render.Canvas, theme *ui.Theme) {
	if o.badge > 0 {
		o.drawBadge(c, theme)
	}
	o.toasts.draw(c, theme)
}

func (o *overlays) drawBadge(c *render.Canvas, theme *ui.Theme) {
	text := o.credits.Caption()
	if !o.credits.Enough(o.needed) {
		text = "INSERT COIN - " + text
	}
	theme.Footer(c)
	theme.Bold.Center(c, c.W/2, c.H-ui.FooterHeight+5, text)
}
