package snowfall

import "upright/gamestate/game"

// cameraGoal shows more of where the hero is going than of where it has been.
func (w *world) cameraGoal() game.Vec {
	const lookAhead, feetDown = 44, 160
	ahead := lookAhead
	if w.leftward && w.avalanche == 0 {
		ahead = 0
	}
	size := w.size()
	return game.Vec{
		X: game.Clamp(w.feet.X+game.Px(ahead-width/2), 0, size.X-game.Px(width)),
		Y: game.Clamp(w.feet.Y-game.Px(feetDown), 0, size.Y-game.Px(height)),
	}
}

// stepScenery moves what is only seen.
func (w *world) stepScenery() {
	w.millTurn += game.Degrees(3 * w.windDirection)
	if w.tumbling > 0 {
		return
	}
	gap := w.cameraGoal().Sub(w.camera)
	w.camera.X += gap.X / 10
	// It lets a jump go up the picture, but keeps ahead of a fall.
	if gap.Y > 0 {
		w.camera.Y += gap.Y / 5
	} else {
		w.camera.Y += gap.Y / 16
	}
	w.effects.Camera = game.At(w.camera.Pixel())
}

// onScreen returns where a place on the stage is in the picture.
func (w *world) onScreen(at game.Vec) game.Vec { return at.Sub(game.At(w.camera.Pixel())) }
