package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

func (w *world) drawPanel(c *render.Canvas, view *game.View) {
	p := pensOf(view)
	w.drawBar(c, p)
	w.drawLife(c, p, render.Rect(457, 40, 19, 254), sprites["heart"][0])
	switch {
	case w.over:
		return
	case view.Paused:
		return // and the question is hidden, so that nobody can look it up at leisure
	case w.paused:
		fx.Banner(c, view, 150, second, gold, "PAUSED", "")
	case w.asking:
		w.drawQuestion(c, p)
	default:
		w.drawShop(c, p)
		w.drawAdvice(c, p)
	}
	if t := w.towerOn(w.selected); w.mode == inTowerMenu && t != nil {
		w.drawMenu(c, p, t)
	}
	w.drawFocus(c)
}

func (w *world) drawBar(c *render.Canvas, p pens) {
	c.Gradient(render.Rect(0, 0, width, top), ink, slate.Mix(ink, 130))
	p.small.Left(c, 12, 4, "SCORE")
	p.bold.In(render.White).Left(c, 12, 14, fx.Digits(w.Score))
	p.small.Left(c, 66, 4, "WAVE")
	p.bold.In(render.White).Left(c, 66, 14, number(w.wave))
	p.small.Left(c, 100, 4, "ASKED")
	p.bold.In(render.White).Left(c, 100, 14, number(w.answered)+"/"+number(len(w.questions)))
	if left := game.Seconds(w.timeLeft); left > 0 {
		p.small.Left(c, 154, 4, "TIME")
		p.bold.Left(c, 154, 14, number(left/60)+":"+number(left%60/10)+number(left%10))
	}
	x, nextWave := 296, w.rules.headcounts(w.wave+1)
	for k := chicken; k >= slime; k-- {
		if count := nextWave[k]; count > 0 {
			x -= 21
			c.Put(sprites[w.rules.enemies[k].name][0], x+8, 11)
			fx.Centered(c, p.small.In(render.White), x+15, 16, number(count))
		}
	}
	r := w.rules.layout.wave
	if w.restFor > 0 {
		w.drawButton(c, control{kind: waveButton}, false)
		p.small.In(render.White).Center(c, middleOf(r).X, r.Min.Y+6, "Next in "+number(w.restFor/second+1)+"  ▶ +"+number(w.earlyBonus()))
	} else {
		p.small.Left(c, r.Min.X+4, r.Min.Y+6, "◀ Next wave")
	}
	w.drawSpeedAndPause(c, p)
}

func (w *world) drawShop(c *render.Canvas, p pens) {
	if w.shopOpen {
		icon := w.rules.layout.shopIcon
		drawBox(c, image.Rect(6, icon.Min.Y-3, width-8, icon.Max.Y+3))
	}
	r := w.drawButton(c, control{kind: shopIcon}, false)
	c.Put(sprites["shop"][0], middleOf(r).X, r.Min.Y+13)
	c.Put(sprites["coin"][0], r.Min.X+9, r.Min.Y+30)
	p.bold.Right(c, r.Max.X-4, r.Min.Y+27, number(w.coins))
	if !w.shopOpen {
		return
	}
	for k, kind := range &w.rules.towers {
		item, name, price := control{shopItem, k}, p.prose, p.bold
		r := w.drawButton(c, item, w.mode == placing && w.holding == towerKind(k))
		if !w.enabled(item) {
			name, price = name.In(mist.Mix(ink, 70)), price.In(crimson)
		}
		stand(c, sprites[kind.name][0], r.Min.X+17, r.Min.Y+30)
		name.Left(c, r.Min.X+34, r.Min.Y+4, kind.title)
		c.Put(sprites["coin"][0], r.Min.X+38, r.Min.Y+28)
		price.Left(c, r.Min.X+46, r.Min.Y+25, number(kind.grades[0].price))
	}
}

// drawAdvice says what to do next, or what the answer should have been.
func (w *world) drawAdvice(c *render.Canvas, p pens) {
	advice := ""
	switch {
	case w.correctionFor > 0:
		r := render.Rect(60, 258, width-132, 48)
		drawBox(c, r)
		c.Frame(r, crimson)
		p.small.In(crimson.Mix(render.White, 90)).Left(c, r.Min.X+6, r.Min.Y+4, "WRONG. THE ANSWER IS")
		drawScrolling(c, p.prose, image.Rect(r.Min.X+6, r.Min.Y+13, r.Max.X-4, r.Max.Y-2), w.correction(), 2*(w.rules.input.correctionTicks-w.correctionFor), 0)
		return
	case w.questionsLeft() == 0:
		advice = "No questions are left. Hold out to the end of the wave!"
	case w.focus.kind == shopItem && w.shopOpen && w.mode == browsing && (w.answered > 0 || w.focus.of > 0):
		advice = w.rules.towers[w.focus.of].about
	case w.answered == 0 && w.mode == placing:
		advice = "Place it on a marked square."
	case w.answered == 0:
		advice = "Choose a tower in the shop."
	default:
		return
	}
	half := p.prose.Width(advice)/2 + 8
	drawBox(c, render.Rect(width/2-half, 290, 2*half, 19))
	p.prose.Center(c, width/2, 290, advice)
}

func (w *world) drawMenu(c *render.Canvas, p pens, t *tower) {
	menu := w.menuRect()
	drawBox(c, menu)
	p.prose.In(gold).Center(c, middleOf(menu).X, menu.Min.Y+1, w.rules.towers[t.kind].title+", level "+number(t.level+1))
	line := func(kind controlKind, label, value string) {
		r, pen := w.drawButton(c, control{kind: kind}, false), p.prose
		if !w.enabled(control{kind: kind}) {
			pen = pen.In(mist.Mix(ink, 70))
		}
		pen.Left(c, r.Min.X+5, r.Min.Y, label)
		pen.Right(c, r.Max.X-6, r.Min.Y, value)
	}
	if offers := w.offers(t); offers != nil {
		line(upgradeButton, "Upgrade", number(offers[0].price))
	} else {
		line(upgradeButton, "Top level", "")
	}
	if t.shoots() {
		line(aimButton, "Aim", priorityNames[t.priority])
	} else {
		line(aimButton, "Does not aim", "")
	}
	line(sellButton, "Sell", "+"+number(w.resale(t)))
	line(closeButton, "Close", "")
}
