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
}

// NewAudio returns the audio of one speaker.
func NewAudio(speaker host.Speaker) *Audio { return &Audio{speaker: speaker} }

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
	bank, cues := match.Title.ID, match.Cues()
	if dubbed, ok := match.Game.(game.Dubbed); ok {
		bank, cues = dubbed.Soundtrack()
	}
	for _, cue := range cues {
		a.speaker.Play(host.Sound{Bank: bank, Name: cue.Name}, int(cue.Priority))
	}
	ambience := match.Ambience()
	for i, name := range ambience.Loops {
		a.ambience.Loops[i] = host.Sound{Bank: match.Title.ID, Name: name}
	}
	a.ambience.Music = ambience.Music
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
