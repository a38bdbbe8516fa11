package rapid

import (
	"image"

	"upright/gamestate/game"
)

const (
	cannonY  = 216
	muzzle   = 8 // the barrel's column in the cell
	maxShots = 3
)

type shot struct {
	flying bool
	x, y   int
}

func (w *world) moveCannon(buttons game.Buttons) {
	rules := &w.rules.cannon
	if buttons.Has(game.Right) {
		w.cannonX = min(w.cannonX+rules.speed, rules.maxX)
	} else if buttons.Has(game.Left) {
		w.cannonX = max(w.cannonX-rules.speed, rules.minX)
	}
}

// Steer implements game.Steerable.
func (w *world) Steer(x, _ int) game.Buttons {
	return game.Toward((x - muzzle - w.cannonX) / w.rules.cannon.speed)
}

func (w *world) cannonBox() image.Rectangle {
	return w.rules.cannon.box.Add(image.Pt(w.cannonX, cannonY))
}

// fire does nothing while every shot is in flight.
func (w *world) fire() {
	if w.rules.shots.oneAtATime && w.shots[0].flying {
		return
	}
	for i := range w.shots {
		if !w.shots[i].flying {
			w.shots[i] = shot{flying: true, x: w.cannonX + muzzle, y: cannonY - w.rules.shots.box.Dy()}
			w.player().shots++
			w.play(cueShot)
			w.showShot()
			game.Emit(&w.EventLog, game.ShotFired{Outcome: w.outcome(), Shots: 1})
			return
		}
	}
}

func (w *world) moveShots() {
	rules := &w.rules.shots
	for i := range w.shots {
		s := &w.shots[i]
		if !s.flying {
			continue
		}
		s.y -= rules.speed
		if n, hit := w.invaderIn(rules.box.Add(image.Pt(s.x, s.y))); hit {
			w.strike(n)
			*s = shot{}
		} else if s.y < rules.topY {
			game.Emit(&w.EventLog, ShotMissed{Outcome: w.outcome(), X: s.x})
			*s = shot{}
		}
	}
}

func (w *world) strike(n int) {
	w.player().hits++
	w.show.roundHits++
	w.play(cueHit)
	if w.rules.grid.painted {
		w.splash(n)
		return
	}
	w.remove(n, w.points())
	w.showWin(n, w.points())
	w.dropGem(n)
}

// remove takes an invader off the grid, and pays for it.
func (w *world) remove(n, points int) {
	w.grid.alive &^= 1 << n
	w.player().Score += int64(points)
	w.showKill(n)
	game.Emit(&w.EventLog, InvaderKilled{
		Outcome: game.Outcome{Player: w.active, Points: points},
		Row:     n / columns, Column: n%columns + 1, Remaining: w.grid.count(),
	})
}
