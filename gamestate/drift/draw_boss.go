package drift

import (
	"cmp"

	"upright/gamestate/drift/props"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawBossMarks paints what lies beneath a boss: the lane that it is about to take, its suction and its stem.
func (w *world) drawBossMarks(c *render.Canvas) {
	b := w.bodies.find(bosses)
	if b == nil {
		return
	}
	if w.isAiming(b) {
		for along := b.radius.Int() + 9; along < 160; along += 8 {
			x, y := wrap(b.at.Add(b.heading.Times(game.Px(along)))).Pixel()
			c.Disc(x, y, 1, coral)
		}
	}
	if b.kind == dredger && w.isSucking() {
		w.drawSuction(c, b)
	}
	leader := b
	for i := range w.bodies.all() {
		if next := &w.bodies.slots[i]; next.kind == bud {
			dx, dy := displacement(next.at, leader.at).Pixel()
			for x, y := range copiesOf(next.at, 48) {
				props.CreeperStem(c, x, y, x+dx, y+dy)
			}
			leader = next
		}
	}
}

// drawSuction paints dust that streams into the bucket.
func (w *world) drawSuction(c *render.Canvas, b *body) {
	reach := w.rules.dredger.suctionReach
	random := game.Rand(1)
	for range 36 {
		way := b.heading + game.Degrees(random.Between(-100, 100))
		out := reach - (random.Below(reach)+w.tick)%(reach-20)
		x, y := wrap(b.at.Add(way.Times(game.Px(out)))).Pixel()
		dx, dy := way.Times(game.Px(5)).Pixel()
		c.Line(x, y, x+dx, y+dy, chalk[1].WithAlpha(uint8(170*(reach-out)/reach+20)))
	}
}

func (w *world) drawBoss(c *render.Canvas, b *body, x, y int, tint render.Color) {
	if b.arrivesIn > 0 {
		tint = night.WithAlpha(uint8(min(60+2*b.arrivesIn, 230)))
	}
	if w.isAiming(b) && b.kind != bud {
		x += b.age / 2 % 2
	}
	switch b.kind {
	case dredger:
		props.Dredger(c, x, y, b.heading, w.jaws(b), w.boss.act == helpless, tint, w.tick)
	case rime:
		props.Rime(c, x, y, w.shellPercent(), w.angleToShip(b.at), cmp.Or(tint, w.ringWarning()), w.tick)
	case creeper:
		props.CreeperHead(c, x, y, b.heading, w.jaws(b), !w.armoured(b), tint)
	case bud:
		props.CreeperBud(c, x, y, b.heading, 100*b.open/w.rules.creeper.openTicks, tint)
		return
	default:
		w.drawMagpie(c, b, x, y, tint)
	}
	if w.attackClock() < 0 {
		c.Ring(x, y, b.radius.Int()+9, ice)
	}
}

// jaws gape before a charge and through it, and otherwise chew.
func (w *world) jaws(b *body) int {
	switch w.boss.act {
	case warning:
		return min(30+4*w.boss.actClock, 100)
	case charging:
		return 100
	case helpless:
		return 0
	default:
		return 30 + game.Wave(b.age, 50, game.Px(30)).Int()
	}
}

func (w *world) shellPercent() int {
	switch w.boss.act {
	case helpless:
		return 0
	case recovering:
		return min(100*w.boss.actClock/w.rules.rime.growTicks, 100)
	default:
		return 100
	}
}

// ringWarning whitens Old Rime before he throws his icicles.
func (w *world) ringWarning() render.Color {
	const ticks = 36
	every := w.attackTicks(w.rules.rime.rings[w.boss.phase].everyTicks)
	left := every - max(w.attackClock(), 0)%every
	if w.boss.act != prowling || left > ticks {
		return 0
	}
	return coral.Mix(render.White, 120).WithAlpha(uint8(5 * (ticks - left)))
}

func (w *world) drawMagpie(c *render.Canvas, b *body, x, y int, tint render.Color) {
	raised := game.Wave(b.age, 60-15*w.magpieAttack(b), game.Px(26)).Int()
	switch w.boss.act {
	case helpless:
		raised = -55
	case hauled, recovering:
		raised = game.Wave(b.age, 20, game.Px(16)).Int() - 35
	default:
	}
	c.Glow(x, y, 40, amber.WithAlpha(70))
	paintWings(c, x, y, 1, raised)
	c.PutTinted(sprites["magpie"][0], x, y, tint)
	if !w.wearsArmour() {
		return
	}
	props.MagpieArmour(c, x, y, w.platesLeft(b))
	bar := render.Rect(x-14, y+22, 28, 4)
	switch w.boss.act {
	case prowling:
		hits := w.rules.magpie.armour.tiringHits.on(w.difficulty)
		fx.Gauge(c, bar, hits-w.boss.hits, hits, coral)
	case helpless, hauled:
		fx.Gauge(c, bar, w.restTicks()-w.boss.actClock, w.restTicks(), mint)
	default:
	}
}
