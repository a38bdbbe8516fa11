// Package gamestate is the cabinet: the scene machine, and the scenes that
// every game shares.
package gamestate

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/league/client"
	"upright/internal/replay"
	"upright/internal/store/ledger"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	second    = game.TicksPerSecond
	fadeTicks = 10
)

// scene is one screen of the cabinet. A menu and a game are the same kind of thing.
type scene interface {
	update(*controls.Frame)
	draw(*render.Canvas)
	traits() traits
}

// traits is what a scene asks of the machine.
type traits struct {
	title *game.Title   // whose tube and tick rate to use; nil for the cabinet's
	rules *game.RuleSet // with a title, for its instruction card
	slow  bool
	busy  bool // attract mode must not cut in
	// patient keeps attract mode out too, except from a cabinet that has been left for minutes.
	patient bool
	playing bool // a game is running or just over, so buttons may be held for long
	raw     bool // the scene is about the controls themselves, so they have no other meaning
	turn    int  // degrees to rotate the picture by
	typing  bool // letter keys type instead of steering
	// overlay is set for a scene that draws the one before it, and needs no fade.
	overlay bool
	music   string
}

// Config is what the cabinet is built from.
type Config struct {
	Fonts         game.Fonts
	Marquee, Logo *render.Canvas
	Speaker       host.Speaker
	Settings      *settings.Store
	Scores        *scores.Store
	Unfinished    *resume.Store
	Books         *ledger.Store
	Quizzes       Quizzes
	League        *client.League
	// Cabinet is set for a machine that stands by itself, with an operator.
	Cabinet bool
	// These reach the machine around the cabinet.
	Describe     func(controls.Touch) string
	SoundOutputs func() []host.SoundOutput
	Rumble       func()
	PowerOff     func()
	// Today dates a score.
	Today func() string
	// Random makes seeds and the names of games.
	Random func() uint64
	// Record, if set, is given a game whenever the player leaves it, until one
	// has been played to its end.
	Record func(*replay.Replay)
}

// Machine runs the top one of a stack of scenes. It is done when none is left.
type Machine struct {
	Config
	// Portrait is set while the screen is higher than it is wide.
	Portrait bool

	stack     []scene
	theme     *ui.Theme
	labels    *controls.Labels // of the device used last
	chosen    map[*game.RuleSet]game.Options
	entrant   *entrant
	files     []*source    // of questions
	student   string       // the name on the last results
	lastBoard scores.Board // of the last game to end

	ambience host.Ambience // the scene must ask for its loops on every tick
	lent     game.View
	fade     int // ticks left
	badge    int // ticks left of showing the credits
	short    int // the credits that were just asked for in vain
	watchdog
	toasts toasts
}

// New returns a machine with no scene. Call Boot, Play or Watch next.
func New(config Config) *Machine {
	m := &Machine{
		Config: config, theme: ui.NewTheme(config.Fonts), labels: &controls.Labels{},
		chosen: map[*game.RuleSet]game.Options{},
	}
	m.League.Update(m.Settings.League.Address)
	m.tidyUnfinished()
	return m
}

// Boot shows the splash and the intro, and then the menu. A cabinet starts in
// attract mode instead, once it has been set up.
func (m *Machine) Boot() {
	switch {
	case !m.Cabinet:
		m.show(m.home(), newSplash(m))
	case m.Settings.Cabinet.SetUp:
		m.show(m.home(), newAttract(m))
	default:
		m.show(m.home(), &whichWayUp{Machine: m})
	}
}

// Play goes straight into a game.
func (m *Machine) Play(match *game.Match) { m.show(m.home(), m.begin(match)) }

// Watch shows a replay, and nothing after it.
func (m *Machine) Watch(player *replay.Player) { m.show(newWatch(m, player, "Replay")) }

// Close puts a game in progress away, to be continued.
func (m *Machine) Close() {
	for _, s := range m.stack {
		if p, ok := s.(*play); ok {
			p.suspend()
			if m.Cabinet {
				p.walkAway()
			}
		}
	}
	m.stack = nil
}

// Done reports whether the player has quit. Only Close may be called after that.
func (m *Machine) Done() bool { return len(m.stack) == 0 }

// Update plays one tick.
func (m *Machine) Update(frame *controls.Frame) {
	m.theme.Tick++
	m.theme.Calm, m.labels, m.fade = m.Settings.Picture.Calm, frame.Labels, max(m.fade-1, 0)
	m.toasts.update()
	m.tendLeague()
	m.takeCoins(frame.Coins)
	m.watch(frame)
	if m.Done() {
		return
	}

	volume := m.Settings.Sound
	m.ambience = host.Ambience{
		EffectsVolume: loudness(volume.Master, volume.Effects), MusicVolume: loudness(volume.Master, volume.Music),
	}
	m.top().update(frame)
	if !m.Done() && m.ambience.Music == "" {
		m.ambience.Music = m.top().traits().music
	}
	m.Speaker.Sustain(m.ambience)
}

// loudness squares the sliders, so that each notch sounds like the same step.
func loudness(master, own int) float64 {
	level := float64(master*own) / (100 * 100)
	return level * level
}

// Draw paints the scene, resizing the canvas to its tube.
func (m *Machine) Draw(c *render.Canvas) {
	tube := m.Tube()
	c.Resize(tube.W, tube.H)
	m.top().draw(c)
	if m.fade > 0 {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(255*m.fade/(fadeTicks+1))))
	}
	m.drawBadge(c)
	m.toasts.draw(c, m.theme)
	if m.Dimmed() {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(min(m.untouched-dimWait, 170))))
	}
}

// Title is the game whose tube the scene is on, or nil.
func (m *Machine) Title() *game.Title { return m.top().traits().title }

// Tube is what the scene is drawn for.
func (m *Machine) Tube() render.Tube {
	switch title := m.Title(); {
	case title != nil:
		return title.Tube
	case m.Portrait:
		return render.Tube{W: 240, H: 320, Sideways: true}
	default:
		return render.Tube{W: 320, H: 240}
	}
}

// Mount is how the picture is to be put on the screen just now.
func (m *Machine) Mount() render.Mount {
	mount := m.Settings.Screen.Mount()
	mount.Rotation = (mount.Rotation + m.top().traits().turn) % 360
	return mount
}

// facing returns the turn that faces a player, who on a cocktail table sits opposite the first.
func (m *Machine) facing(player int) int {
	if m.Cabinet && m.Settings.Cabinet.Cocktail {
		return 180 * player
	}
	return 0
}

// TickRate is how many times a second Update should be called.
func (m *Machine) TickRate() float64 {
	switch wanted := m.top().traits(); {
	case wanted.title == nil:
		return second
	case wanted.slow:
		return wanted.title.TickRate * slowSpeed
	default:
		return wanted.title.TickRate
	}
}

// Controls is how the settings and the scene want the devices read.
func (m *Machine) Controls() controls.Config {
	chosen := &m.Settings.Controls
	return controls.Config{
		Keyboard: chosen.Keyboard, DeadZone: chosen.DeadZone, Swap: chosen.Swap, Bindings: m.Settings.Bindings,
		Typing: m.top().traits().typing && !m.Cabinet,
	}
}

func (m *Machine) top() scene { return m.stack[len(m.stack)-1] }

// show makes these the only scenes, the last on top.
func (m *Machine) show(scenes ...scene) {
	resuming := len(m.stack) > len(scenes) && m.top().traits().overlay && len(scenes) > 1
	m.stack, m.idle = scenes, 0
	if !m.Done() && !resuming && !m.top().traits().overlay {
		m.fade = fadeTicks
	}
}

// beneath returns a copy of the stack without its top.
func (m *Machine) beneath() []scene { return slices.Clone(m.stack[:len(m.stack)-1]) }

func (m *Machine) push(s scene)    { m.show(append(slices.Clone(m.stack), s)...) }
func (m *Machine) replace(s scene) { m.show(append(m.beneath(), s)...) }
func (m *Machine) pop()            { m.show(m.beneath()...) }

// goHome leaves for the scene at the bottom.
func (m *Machine) goHome() { m.show(m.stack[0]) }

// sound plays one of the cabinet's own sounds.
func (m *Machine) sound(sound ui.Sound) {
	if sound != ui.Silent {
		m.Speaker.Play(host.Sound{Bank: "cabinet", Name: string(sound)}, int(game.Vital))
	}
}

// hear plays what a game's last tick asks for.
func (m *Machine) hear(match *game.Match) {
	for _, cue := range match.Cues() {
		m.Speaker.Play(host.Sound{Bank: match.Title.ID, Name: cue.Name}, int(cue.Priority))
	}
	ambience := match.Ambience()
	for i, name := range ambience.Loops {
		m.ambience.Loops[i] = host.Sound{Bank: match.Title.ID, Name: name}
	}
	m.ambience.Music = ambience.Music
}

// view is what a game is lent for drawing. It is valid until the next call.
func (m *Machine) view(highScore int64) *game.View {
	m.lent = game.View{
		Fonts: m.Fonts, HighScore: highScore, Calm: m.Settings.Picture.Calm,
		FireName: m.labels.Fire, AltName: m.labels.Alt, Keyboard: m.labels.Types || m.labels.Points,
		CoinsPerCredit: m.coinsPerCredit(), Credits: m.Books.Credits, HidePrices: m.Settings.Cabinet.HidePrices,
	}
	return &m.lent
}

// best is the top score on a game's board.
func (m *Machine) best(options game.Options) int64 {
	if rows := m.Scores.Board(scores.BoardOf(options)); len(rows) > 0 {
		return rows[0].Score
	}
	return 0
}
