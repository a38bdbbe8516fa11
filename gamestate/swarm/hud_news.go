package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// seaColors is for each sea's name.
var seaColors = [...]render.Color{shallowsLook: render.RGB(0x60f0d0), reefLook: orchid, trenchLook: ice, ventsLook: render.RGB(0xffa868)}

// capitals is for the bold face, which has no small letters. Being inlined, it allocates nothing for a short name.
func capitals(name string) string {
	letters := []byte(name)
	for i, letter := range letters {
		if letter >= 'a' && letter <= 'z' {
			letters[i] -= 'a' - 'A'
		}
	}
	return string(letters)
}

// easedAlpha fades something in as its age grows, and out as its time runs out.
func easedAlpha(age, life int) uint8 { return uint8(255 * game.Clamp(min(age, life-age), 0, 12) / 12) }

func (w *world) drawSeaNews(c *render.Canvas, view *game.View) {
	const y, waveTicks = 112, 3 * second / 2
	if w.over || w.tick == 0 {
		return
	}
	switch {
	case w.act == arriving && w.stage.hasBoss():
		fx.Banner(c, view, y, w.bannerAge(), coral, "WARNING", w.stage.name)
	case w.act == arriving && w.beginsSea():
		w.drawSeaTitle(c, view)
	case w.act == arriving && w.stage.challenge:
		fx.Banner(c, view, y, w.bannerAge(), mint, "CHALLENGE", w.stage.name)
		pen := render.Pen{Face: view.Text, Color: mint.WithAlpha(easedAlpha(w.clock-12, w.rules.pace.arrivingTicks-12))}
		fx.Centered(c, pen, width/2, y+46, "They cannot hurt you.")
		fx.Centered(c, pen, width/2, y+56, "Hit all "+fx.Digits(int64(w.targets()))+".")
	case w.act == arriving:
		fx.Banner(c, view, y, w.bannerAge(), seaColors[w.stage.sea.look], "STAGE "+fx.Digits(int64(w.level)), w.stage.name)
	case w.act == entering && w.wave > 0 && w.clock < waveTicks:
		pen := render.Pen{Face: view.Bold, Color: seaColors[w.stage.sea.look].WithAlpha(easedAlpha(w.clock, waveTicks))}
		word := "LAST WAVE"
		if w.wave+1 < len(w.stage.waves) {
			word = "WAVE " + fx.Digits(int64(w.wave+1)) + " OF " + fx.Digits(int64(len(w.stage.waves)))
		}
		fx.Centered(c, pen, width/2, 70, word)
	case w.act == leaving && w.rules.rating.ratings != nil:
		w.drawGrade(c, view)
	}
	if w.hasNet() {
		w.drawNetHint(c, view)
	}
}

// bannerAge runs backwards at the end of the arrival, so that the banner closes as it opened.
func (w *world) bannerAge() int {
	return max(min(w.clock, 2*(w.rules.pace.arrivingTicks-w.clock)), 0)
}

// drawSeaTitle names a sea between two waves, with its idea and its first stage.
func (w *world) drawSeaTitle(c *render.Canvas, view *game.View) {
	const top, tall = 84, 76
	sea, alpha := &w.stage.sea, easedAlpha(w.clock, w.rules.pace.arrivingTicks)
	color := seaColors[sea.look].WithAlpha(alpha)
	c.Fill(render.Rect(0, top, width, tall), render.Black.WithAlpha(alpha/2))
	for x := range width {
		swell := paint.Swing(x+w.clock/2, 28, 2)
		c.Plot(x, top+swell, color)
		c.Plot(width-1-x, top+tall+swell, color)
	}
	small := render.Pen{Face: view.Text, Color: steel.WithAlpha(alpha)}
	number := [...]string{"FIRST SEA", "SECOND SEA", "THIRD SEA", "FOURTH SEA"}[(w.level-1)%stagesInVoyage/stagesInSea]
	if w.level > stagesInVoyage {
		number = "SECOND VOYAGE"
	}
	fx.Centered(c, small.In(color), width/2, top+9, number)
	rise := max(20-w.clock, 0)
	fx.Centered(c, render.Pen{Face: view.Bold, Color: color, Scale: 2}, width/2, top+21+rise*rise/50, capitals(sea.name))
	fx.Centered(c, small.In(render.White.WithAlpha(alpha)), width/2, top+44, sea.hint)
	fx.Centered(c, small.In(slate.WithAlpha(alpha)), width/2, top+60, "Stage "+fx.Digits(int64(w.level))+": "+w.stage.name)
}

func (w *world) drawNetHint(c *render.Canvas, view *game.View) {
	const ticks = 6 * second
	if w.tick >= ticks {
		return
	}
	pen, y := render.Pen{Face: view.Text, Color: mint.WithAlpha(easedAlpha(w.tick, ticks))}, w.rules.ship.y-42
	fx.Centered(c, pen, width/2, y, "Fly side by side to spread the net.")
	fx.Centered(c, pen, width/2, y+10, "Catch "+fx.Digits(int64(w.rules.net.catches))+" bombs to throw it.")
}
