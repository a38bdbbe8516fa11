package drift

import (
	"cmp"

	"upright/gamestate/game"
)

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

	cueTaut     = game.Cue{Name: "taut"}
	cueRicochet = game.Cue{Name: "ricochet"}
	cueRustle   = game.Cue{Name: "rustle"}
	cueCrack    = game.Cue{Name: "crack"}
	cueRadio    = game.Cue{Name: "radio"}
	cueBump     = game.Cue{Name: "bump", Priority: game.Routine}
	cueGust     = game.Cue{Name: "gust", Priority: game.Routine}
	cueSmash    = game.Cue{Name: "smash", Priority: game.Routine}
	cueCastOff  = game.Cue{Name: "cast-off", Priority: game.Routine}
	cueHook     = game.Cue{Name: "hook", Priority: game.Vital}
	cueSnap     = game.Cue{Name: "snap", Priority: game.Vital}
	cueKnock    = game.Cue{Name: "knock", Priority: game.Vital}
	cueBell     = game.Cue{Name: "bell", Priority: game.Vital}
	cueWave     = game.Cue{Name: "wave", Priority: game.Vital}
	cueShatter  = game.Cue{Name: "shatter", Priority: game.Vital}
	cueFreeze   = game.Cue{Name: "freeze", Priority: game.Vital}
	cueHorn     = game.Cue{Name: "horn", Priority: game.Vital}
	cueHiss     = game.Cue{Name: "hiss", Priority: game.Vital}
	cueStrip    = game.Cue{Name: "strip", Priority: game.Vital, Jolt: true}

	cueDeliveries = [longestTrain]game.Cue{
		{Name: "deliver", Priority: game.Vital}, {Name: "deliver2", Priority: game.Vital}, {Name: "deliver3", Priority: game.Vital},
	}
	// cries has what each boss sounds as a new phase begins.
	cries = [kindCount]game.Cue{dredger: cueHorn, rime: cueFreeze, creeper: cueHiss, magpie: cueScreech}
)

// openSpace is the sound of a level that has no setting.
var openSpace = setting{music: "music/drift-flight.ogg", bossMusic: "music/magpie.ogg"}

// stepHeartbeat quickens with the time, whatever is left to shoot. The boss has its music alone.
func (w *world) stepHeartbeat() {
	rules := &w.rules.heartbeat
	w.beatIn--
	if w.beatIn <= 0 && w.level().boss == nothing {
		w.beatIn = max(rules.slowestTicks-w.clock/rules.hastenTicks, rules.fastestTicks)
		w.beats++
		w.Play(cueBeats[w.beats%2])
	}
}

// loopNames are in the order in which they take the mixer's places.
var loopNames = [...]string{"thrust", "shield", "saucer", "platform", "magnet"}

// Ambience implements game.Game. Each loop is derived from the state, so it stops with its cause.
func (w *world) Ambience() (now game.Ambience) {
	here := cmp.Or(w.level().setting, &openSpace)
	switch {
	case w.over:
		return now
	case w.inScene():
		return game.Ambience{Music: "music/lantern.ogg"}
	case w.bodies.count(bosses) > 0:
		now.Music = here.bossMusic
	case w.level().boss == nothing:
		now.Music = here.music
	}
	used := 0
	for _, name := range loopNames {
		if _, sounding := w.LoopPlace(name); sounding && w.isLooping(name) && used < len(now.Loops) {
			now.Loops[used] = name
			used++
		}
	}
	return now
}

func (w *world) isLooping(name string) bool {
	return !w.stories.busy() && (name != "thrust" || w.ship.thrusting) && (name != "shield" || w.ship.shielded)
}

// LoopPlace implements game.LoopPlacer.
func (w *world) LoopPlace(name string) (x game.Fixed, placed bool) {
	source := tug
	switch name {
	case "saucer":
		source = saucer
	case "platform":
		source = platform
	case "magnet":
		return w.magnetPlace()
	}
	if b := w.bodies.find(only(source)); b != nil {
		return b.at.X, true
	}
	return 0, false
}

// magnetPlace finds a magnet that has the ship in its reach.
func (w *world) magnetPlace() (x game.Fixed, placed bool) {
	for i := range w.fixtures.all() {
		if f := &w.fixtures.slots[i]; f.kind == magnet && w.hull().alive() && w.pulseAt(f, w.hull().at) != nil {
			return f.at.X, true
		}
	}
	return 0, false
}
