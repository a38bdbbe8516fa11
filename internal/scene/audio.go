package scene

import (
	"cmp"

	"upright/gamestate/game"
	"upright/internal/host"
	"upright/internal/ui"
)

// Audio is how scenes are heard. A loop sounds only on the ticks when a scene asks
// for it, so none can be left running.
type Audio struct {
	speaker  host.Speaker
	ambience host.Ambience // asked for in this tick
	mirrored bool
	match    *game.Match // the last to be heard
	matches  int         // that have been heard
}

// NewAudio returns the audio of one speaker.
func NewAudio(speaker host.Speaker) *Audio { return &Audio{speaker: speaker} }

// SetTurn says by how many degrees the picture is turned. For whoever sits opposite
// at a cocktail table, the left speaker is on the right.
func (a *Audio) SetTurn(degrees int) { a.mirrored = degrees == 180 }

// Play starts one of the cabinet's own sounds.
func (a *Audio) Play(sound ui.Sound) {
	if sound != ui.Silent {
		a.speaker.Play(host.Sound{Bank: "cabinet", Name: string(sound)}, int(game.Vital))
	}
}

// Loop keeps one of the cabinet's own sounds going for this tick.
func (a *Audio) Loop(sound ui.Sound) {
	a.ambience.Loops[0] = host.Sound{Bank: "cabinet", Name: string(sound)}
}

// PlayGame plays what a game's last tick asks for.
func (a *Audio) PlayGame(match *game.Match) {
	a.PlayEffects(match)
	if music := match.Ambience().Music; music != "" {
		a.ambience.Music = music
		a.ambience.Match = a.matches
	}
}

// PlayEffects is PlayGame without the music, which would start again with each match.
func (a *Audio) PlayEffects(match *game.Match) {
	if match != a.match {
		a.match = match
		a.matches++
	}
	bank, cues := match.Title.ID, match.Cues()
	if dubbed, ok := match.Game.(game.Dubbed); ok {
		bank, cues = dubbed.Soundtrack()
	}
	for _, cue := range cues {
		a.speaker.PlayEffect(host.Effect{
			Sound: host.Sound{Bank: bank, Name: cue.Name}, Priority: int(cue.Priority),
			Pan: a.cuePan(cue), Ducks: cue.Priority == game.Vital,
		})
	}
	a.playClock(match.Clock())
	for i, name := range match.Ambience().Loops {
		a.ambience.Loops[i] = host.Sound{Bank: match.Title.ID, Name: name}
		a.ambience.LoopPans[i] = a.loopPan(name)
	}
}

// playClock counts out the last seconds of a timed game.
func (a *Audio) playClock(clock game.Clock) {
	const soundHurry, soundTimeUp ui.Sound = "hurry", "time-up"
	switch {
	case !clock.Hurries():
	case clock.TicksLeft == 0:
		a.Play(soundTimeUp)
	case clock.TicksLeft%Second == 0:
		a.Play(soundHurry)
	}
}

func (a *Audio) cuePan(cue game.Cue) float64 {
	if placer, ok := a.match.Game.(game.CuePlacer); ok {
		return a.pan(placer.CuePlace(cue))
	}
	return 0
}

func (a *Audio) loopPan(name string) float64 {
	if placer, ok := a.match.Game.(game.LoopPlacer); ok && name != "" {
		return a.pan(placer.LoopPlace(name))
	}
	return 0
}

// pan is from -1 to 1 across the game's tube, and 0 for a sound with no place.
func (a *Audio) pan(x game.Fixed, placed bool) float64 {
	if !placed {
		return 0
	}
	across := float64(x) / float64(game.Px(a.match.Title.Tube.W))
	pan := min(max(2*across-1, -1), 1)
	if a.mirrored {
		return -pan
	}
	return pan
}

// Hush fades out the sounds that have been started.
func (a *Audio) Hush() { a.speaker.Hush() }

// EndTick hands the tick's loops to the speaker. The music plays unless a game has
// asked for its own, and the volumes are from 0 to 1.
func (a *Audio) EndTick(music string, effectsVolume, musicVolume float64) {
	a.ambience.Music = cmp.Or(a.ambience.Music, music)
	a.ambience.EffectsVolume = effectsVolume
	a.ambience.MusicVolume = musicVolume
	a.speaker.Sustain(a.ambience)
	a.ambience = host.Ambience{}
}
