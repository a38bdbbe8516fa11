package snowfall

import "upright/gamestate/game"

// camera is what the picture shows of a stage. No rule reads it.
type camera struct {
	at    game.Vec   // the top left of the picture
	ahead game.Fixed // how far it looks beyond the hero, to the right
	level game.Fixed // the height that it takes the hero to be at
}

const (
	lookAhead = 56  // pixels, which shows the far side of the widest gap from its near side
	feetDown  = 148 // the row of the picture that the hero stands on
	jumpRoom  = 80  // that the hero may rise before the camera follows
)

func (w *world) placeCamera() {
	w.camera = camera{ahead: w.wayOn(), level: w.feet.Y}
	w.camera.at = w.cameraGoal()
}

// wayOn looks where the route goes next. Looking where the hero faces would slide it out from under a mouse.
func (w *world) wayOn() game.Fixed {
	const waypointsAhead = 2
	if w.route == nil {
		return 0
	}
	nearest := w.nearestWaypoint(w.middle())
	ahead := w.route[nearest]
	seen := 0
	for _, next := range w.route[nearest+1:] {
		if !next.forPrize && seen < waypointsAhead {
			ahead = next
			seen++
		}
	}
	return game.Clamp(ahead.at.X-w.feet.X, -game.Px(lookAhead), game.Px(lookAhead))
}

func (w *world) cameraGoal() game.Vec {
	size := w.size()
	return game.Vec{
		X: game.Clamp(w.feet.X+w.camera.ahead-game.Px(width/2), 0, size.X-game.Px(width)),
		Y: game.Clamp(w.camera.level-game.Px(feetDown), 0, size.Y-game.Px(height)),
	}
}

// stepCamera stays level through a jump, so that the landing stays in view, and keeps ahead of a fall.
func (w *world) stepCamera() {
	c := &w.camera
	if w.tumbling > 0 {
		return
	}
	if w.grounded {
		c.ahead = game.Approach(c.ahead, w.wayOn(), 3*game.One)
	}
	c.level = game.Clamp(c.level, w.feet.Y, w.feet.Y+game.Px(jumpRoom))
	if w.grounded || w.soaring {
		c.level = w.feet.Y
	}
	gap := w.cameraGoal().Sub(c.at)
	c.at.X += gap.X / 6
	c.at.Y += gap.Y / 8
	w.effects.Camera = game.At(c.at.Pixel())
}

// onScreen returns where a place on the stage is in the picture.
func (w *world) onScreen(at game.Vec) game.Vec { return at.Sub(game.At(w.camera.at.Pixel())) }
