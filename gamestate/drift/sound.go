package drift

import "upright/gamestate/game"

var (
	cueShot    = game.Cue{Name: "shot"}
	cueBolt    = game.Cue{Name: "bolt"}
	cueEgg     = game.Cue{Name: "egg"}
	cueClank   = game.Cue{Name: "clank"}
	cueVoice   = game.Cue{Name: "voice"}
	cueBeats   = [...]game.Cue{{Name: "beat1"}, {Name: "beat2"}}
	cuePage    = game.Cue{Name: "page", Priority: game.Routine}
	cueBounce  = game.Cue{Name: "bounce", Priority: game.Routine}
	cueBreaks  = [...]game.Cue{{Name: "break-big", Priority: game.Routine}, {Name: "break-medium", Priority: game.Routine}, {Name: "break-small", Priority: game.Routine}}
	cueTick    = game.Cue{Name: "tick", Priority: game.Routine}
	cueCharge  = game.Cue{Name: "charge", Priority: game.Vital}
	cueAlarm   = game.Cue{Name: "alarm", Priority: game.Vital}
	cueFlat    = game.Cue{Name: "flat", Priority: game.Vital}
	cuePickup  = game.Cue{Name: "pickup", Priority: game.Vital}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	cueScreech = game.Cue{Name: "screech", Priority: game.Vital}
	cueBomb    = game.Cue{Name: "bomb", Priority: game.Vital, Jolt: true}
	cueDeath   = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
)

// stepHeartbeat quickens with the time, whatever is left to shoot. The boss has its music alone.
func (w *world) stepHeartbeat() {
	rules := &w.rules.heartbeat
	w.beatIn--
	if w.beatIn <= 0 && !w.level().boss {
		w.beatIn = max(rules.slowestTicks-w.clock/rules.hastenTicks, rules.fastestTicks)
		w.beats++
		w.Play(cueBeats[w.beats%2])
	}
}

// Ambience implements game.Game. Each loop is derived from the state, so it stops with its cause.
func (w *world) Ambience() (now game.Ambience) {
	switch {
	case w.over:
		return now
	case w.inScene():
		return game.Ambience{Music: "music/lantern.ogg"}
	case w.bodies.count(magpie, magpie) > 0:
		now.Music = "music/magpie.ogg"
	case !w.level().boss:
		now.Music = "music/drift-flight.ogg"
	}
	names := [...]string{"thrust", "shield", "saucer", "platform"}
	for i, on := range [...]bool{w.ship.thrusting, w.ship.shielded, w.bodies.count(saucer, saucer) > 0, w.bodies.count(platform, platform) > 0} {
		if on && !w.stories.busy() {
			now.Loops[i] = names[i]
		}
	}
	return now
}

// LoopPlace implements game.LoopPlacer.
func (w *world) LoopPlace(name string) (x game.Fixed, placed bool) {
	source := tug
	switch name {
	case "saucer":
		source = saucer
	case "platform":
		source = platform
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.alive() && b.kind == source {
			return b.at.X, true
		}
	}
	return 0, false
}
