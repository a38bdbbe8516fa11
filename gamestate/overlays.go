package gamestate

import (
	"cmp"
	"image"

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
	// Over a game the badge takes a toast's place, so one that is fully shown waits for it.
	if o.badge == 0 || o.toasts.age < toastEase {
		o.toasts.update()
	}
	o.badge = max(o.badge-1, 0)
	if o.badge == 0 || o.credits.Enough(o.needed) {
		o.needed = 0
	}
}

func (o *overlays) draw(c *render.Canvas, theme *ui.Theme, traits scene.Traits) {
	switch {
	case traits.Title == nil:
		if o.badge > 0 {
			theme.Footer(c)
			theme.Bold.Center(c, c.W/2, c.H-ui.FooterHeight+5, o.badgeText())
		}
		o.toasts.draw(c, theme)
	case o.badge > 0:
		noticeAreaOf(c, traits).drawStrip(c, theme.Bold, o.badgeText())
	default:
		o.toasts.drawWithin(c, theme, noticeAreaOf(c, traits))
	}
}

func (o *overlays) badgeText() string {
	if !o.credits.Enough(o.needed) {
		return "INSERT COIN - " + o.credits.Caption()
	}
	return o.credits.Caption()
}

// noticeAreaOf finds the place for notices in a scene that is on a title's tube.
func noticeAreaOf(c *render.Canvas, traits scene.Traits) noticeArea {
	const oneLine = stripPadding + stripLeading
	// The viewer, and a menu over a halted or finished game, have a row of hints that is clear of both.
	halted := traits.Overlay && (!traits.Playing || traits.Match != nil && traits.Match.Over())
	if traits.Framed || halted {
		return noticeArea{Rectangle: render.Rect(4, c.H-ui.FooterHeight+2, c.W-8, oneLine)}
	}
	tube, area := traits.Title.Tube, traits.Title.NoticeArea
	if area.Empty() {
		area = render.Rect(4, tube.H/6, tube.W-8, oneLine)
	}
	return noticeArea{Rectangle: area.Add(image.Pt((c.W-tube.W)/2, 0)), overPlay: true}
}
