// Package viewer shows a replay, and is the way to take one over, race it or film it.
package viewer

import (
	"cmp"
	"fmt"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// Games starts play from a replay.
type Games interface {
	TakeOver(*replay.Player)
	Race(widget.Rival)
}

// Scenes makes the viewer.
type Scenes struct {
	*scene.Stage
	Games          Games
	AllowsPractice func() bool
	WantsCoach     func() bool
	// Offers reports whether a rule set, named as GAME/RULES, can be played here.
	Offers func(id string) bool
	// Best is the top score on a game's table.
	Best     func(game.Options) int64
	SaveClip func(recording *replay.Replay, from, to int)
}

// speeds are in quarters of the game's own.
var speeds = []int{1, 2, 4, 8, 16, 32, 64}

const (
	usualSpeed = 4
	// seekBudget is the most ticks that one frame plays. A longer seek takes several,
	// which only happens until the replay has been surveyed.
	seekBudget = 2500
)

// viewer plays a replay, with its controls round it.
type viewer struct {
	scene.Base
	*Scenes
	player      *replay.Player
	survey      *widget.Survey
	rival       widget.Rival
	highScore   int64
	toldOfFault bool

	target   int // the tick to be shown
	paused   bool
	speed    int
	quarters int // of a tick, that are due
	clipFrom int // a tick, or -1

	menu       ui.Menu
	onTimeline bool // the focus is, and not on the menu
	timeline   timeline
	heldFor    int // ticks, of whatever is moving the replay
	backwards  bool
	field      widget.Field
	coached    bool
}

// Watch returns a scene that plays a replay from where it stands. One of its players has this name.
func (s *Scenes) Watch(player *replay.Player, name string, seat int) scene.Scene {
	return s.newViewer(player, name, seat, s.Offers(lineup.IDOf(player.Options)))
}

// LookOn is Watch with no way to start a game.
func (s *Scenes) LookOn(player *replay.Player, name string, seat int) scene.Scene {
	return s.newViewer(player, name, seat, false)
}

func (s *Scenes) newViewer(player *replay.Player, name string, seat int, offersPlay bool) *viewer {
	v := &viewer{
		Scenes: s, player: player, survey: widget.StartSurvey(player), highScore: s.Best(player.Options),
		rival:  widget.Rival{Name: name, Replay: player.Replay, Player: min(max(seat, 0), player.Options.Players-1)},
		target: player.Tick(), speed: usualSpeed, clipFrom: -1,
	}
	v.coached = player.Rules.Coach != nil && (player.Options.Coached || s.WantsCoach())
	v.buildMenu(offersPlay)
	return v
}

func (v *viewer) Traits() scene.Traits {
	traits := scene.Showing("viewer", v.player.Match)
	traits.Framed = true
	traits.Wide = v.player.Rules.Coach != nil // on or off, so that its button stays under the pointer
	traits.Menu = &v.menu
	switch {
	case v.paused:
		traits.Idle = scene.DelaysAttract
	case !v.player.Done():
		traits.Idle = scene.BlocksAttract
	}
	return traits
}

func (v *viewer) Leave() {
	v.survey.Stop()
	v.Audio.Hush()
}

func (v *viewer) Update(frame *controls.Frame) {
	v.survey.Poll()
	v.backwards = false
	if !v.steer(frame) {
		v.play()
	}
	v.catchUp()
	v.labelButtons()
}

// play moves on by the speed. Only a replay at its own speed is heard.
func (v *viewer) play() {
	if v.paused || v.player.Done() || v.player.Tick() != v.target {
		return
	}
	v.quarters += v.speed
	v.target = min(v.target+v.quarters/usualSpeed, v.player.End())
	v.quarters %= usualSpeed
	if v.speed == usualSpeed {
		v.catchUp()
		v.Audio.PlayGame(v.player.Match)
	}
}

// seek silences what was sounding, since it belongs to another moment.
func (v *viewer) seek(tick int) {
	v.Audio.Hush()
	v.target = min(max(tick, 0), v.player.End())
}

func (v *viewer) catchUp() {
	err := v.player.Seek(v.target, seekBudget)
	v.target = min(v.target, v.player.End())
	err = cmp.Or(err, v.survey.Err)
	if err != nil && v.player.Done() && !v.toldOfFault {
		v.toldOfFault = true
		v.Tell(fmt.Sprintf("The replay stops here: %v.", err))
	}
}
