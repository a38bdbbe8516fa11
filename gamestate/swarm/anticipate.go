package swarm

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. Enemies and bombs go straight on, so a swerve is a surprise.
func (w *world) Anticipate(pressed []game.Input) {
	crew := w.crew()
	for i := range crew {
		if p := &crew[i]; p.state == flying {
			for _, in := range pressed {
				w.moveShip(p, w.buttonsOf(p, in))
			}
		}
	}
	for i := range w.enemies {
		e := &w.enemies[i]
		e.at = e.at.Add(e.motion.Part(len(pressed), 1))
	}
	for i := range w.bombs {
		b := &w.bombs[i]
		b.at = b.at.Add(b.motion.Part(len(pressed), 1))
		b.at.X += w.current().Part(len(pressed)*w.stage.sea.tide.bombPercent, 100)
	}
	for i := range w.lanes {
		l := &w.lanes[i]
		l.deadly = max(l.deadly-max(len(pressed)-l.warning, 0), 0)
		l.warning = max(l.warning-len(pressed), 0)
	}
	w.blob.at.Y += w.rules.blob.fall.Part(len(pressed), 1)
}
