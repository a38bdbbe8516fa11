// Package gamestate is the cabinet's machine: a stack of scenes, and what cuts across
// them all. The scenes themselves are in the packages under internal/scenes.
package gamestate

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/daily"
	"upright/internal/host"
	"upright/internal/league/client"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/intro"
	"upright/internal/scenes/pattern"
	"upright/internal/session"
	"upright/internal/sideart"
	"upright/internal/store/days"
	"upright/internal/store/ledger"
	"upright/internal/store/medals"
	"upright/internal/store/recall"
	"upright/internal/store/resume"
	"upright/internal/store/roll"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/store/stars"
	"upright/internal/store/trials"
	"upright/internal/ui"
	"upright/render"
)

// Patterns names the test patterns.
var Patterns = pattern.Names

// Config is what the cabinet is built from. New hands its parts to the scenes.
type Config struct {
	Fonts         game.Fonts
	Marquee, Logo *render.Canvas
	Speaker       host.Speaker
	Settings      *settings.Store
	Scores        *scores.Store
	Unfinished    *resume.Store
	Books         *ledger.Store
	Trials        *trials.Store
	Stars         *stars.Store
	Recall        *recall.Store
	Roll          *roll.Store
	Medals        *medals.Store
	Days          *days.Store
	Quizzes       Quizzes
	League        *client.League
	// Cabinet is set for a machine that stands by itself, with an operator.
	Cabinet bool
	// These reach the machine around the cabinet.
	ScreenSize   func() image.Point // in pixels; may be nil
	Describe     func(controls.Touch) string
	Joysticks    func() []controls.Joystick
	SoundOutputs func() []host.SoundOutput
	SoundTrouble func() string // "" if there is none
	Modes        []host.Mode   // nil where the desktop sets the mode
	Rumble       func()
	PowerOff     func()
	LoginPrompt  func() // nil where there is none to be had
	// Today dates a score.
	Today func() string
	// Day chooses the daily challenge.
	Day func() daily.Date
	// Random makes seeds and the names of games.
	Random func() uint64
	// Record, if set, is given a game whenever the player leaves it, until one
	// has been played to its end.
	Record func(*replay.Replay)
	// SaveClip films a recording between two ticks, off the frame loop, and posts notices of how it goes.
	SaveClip func(recording *replay.Replay, from, to int)
}

// Quizzes is how the cabinet reaches lecturers' files.
type Quizzes struct {
	// Shelf lists the files that are on offer.
	Shelf func() []string
	Load  func(path string) (*quiz.File, error)
	// LoadAs is Load with a columns setting, which takes the place of the file's own.
	LoadAs func(path, columns string) (*quiz.File, error)
	// SaveColumns has that setting written beside a question file.
	SaveColumns func(path, columns string)
	// Warnings says what of a text cannot be drawn.
	Warnings func(text string) []string
	// SaveResult writes a result in place of an earlier file of the same game, if any, and returns its path.
	SaveResult func(result *results.Result, earlier string) (path string)
	// ResultsFolder is where that is, and HasResults reports whether it holds any.
	ResultsFolder string
	HasResults    func() bool
	// Show hands a folder or a page to the desktop. A Cabinet never calls it.
	Show func(path string) error
}

func (q Quizzes) load(path, columns string) (*quiz.File, error) {
	if columns == "" {
		return q.Load(path)
	}
	return q.LoadAs(path, columns)
}

// Machine runs the top one of a stack of scenes. It is done when none is left.
type Machine struct {
	Config
	// Portrait says that the screen is higher than it is wide. It is read only if
	// there is no ScreenSize to ask.
	Portrait bool

	services
	scenes   scenes
	stage    *scene.Stage
	stack    stack
	overlays overlays
	watchdog watchdog
	sides    sideart.Painter
}

// New returns a machine with no scene. Call Boot, Play or Watch next.
func New(config Config) *Machine {
	m := &Machine{Config: config}
	m.services = newServices(config, m.Tell)
	m.overlays.credits = m.credits
	m.stage = &scene.Stage{
		Navigator: &m.stack, Notifier: &m.overlays, Audio: scene.NewAudio(config.Speaker), Theme: ui.NewTheme(config.Fonts),
		CreditFigure: m.credits.Figure, ButtonPanel: m.policy.ButtonPanel, Labels: &controls.Labels{},
	}
	m.scenes = newScenes(config, m.services, m.stage, &m.watchdog)
	m.stack = stack{home: m.scenes.menu.First, audio: m.stage.Audio}
	m.watchdog = watchdog{stack: &m.stack, scenes: &m.scenes, policy: m.policy, lineup: m.lineup, settings: config.Settings}
	m.refreshStage()
	m.League.Update(m.Settings.League.Address)
	m.sessions.Tidy()
	return m
}

// Boot shows the splash, the intro to a newcomer, and then the menu. A cabinet starts in
// attract mode instead, once it has been set up.
func (m *Machine) Boot() {
	switch {
	case !m.policy.IsSetUp():
		m.start(m.scenes.setup.FirstBoot())
	case m.policy.Unattended:
		m.start(m.unattendedStart()...)
	default:
		m.start(intro.NewSplash(m.stage, m.Marquee, !m.sessions.HasPlayed()))
	}
}

// BootHandOut asks a student's name, over the title screen of a lecturer's questions, and
// offers nothing else. A cabinet boots as usual, with those questions first.
func (m *Machine) BootHandOut(path string) {
	m.shelf.Feature(path)
	if m.policy.HasOperator {
		m.Boot()
		return
	}
	m.policy.HandOut = true
	m.shelf.Confine(path)
	m.start(m.scenes.quizzes.AskWhoIsPlaying())
}

// unattendedStart offers the game that the last run was cut off in, if there is one.
func (m *Machine) unattendedStart() []scene.Scene {
	if interrupted := m.sessions.Interrupted(); interrupted != nil {
		return m.scenes.play.Offer(interrupted, m.scenes.attract.Loop)
	}
	return []scene.Scene{m.scenes.attract.Loop()}
}

// Play goes straight into a game, after a student's name. With Record set that is asked
// at the end instead, so that a script can count on its first press reaching the game.
func (m *Machine) Play(match *game.Match) {
	begin := func(student string) scene.Scene { return m.scenes.play.Begin(m.sessions.Begin(match, student)) }
	if session.IsExam(match.Options) && m.Record == nil {
		m.start(m.scenes.quizzes.AskName(func(student string) { m.stack.Open(begin(student)) }))
		return
	}
	m.start(begin(""))
}

func (m *Machine) start(first ...scene.Scene) {
	m.stack.show(slices.Insert(first, 0, m.stack.home())...)
}

// Watch shows a replay, and nothing after it.
func (m *Machine) Watch(player *replay.Player) {
	m.stack.show(m.scenes.viewer.Watch(player, "Replay", 0))
	m.stack.homeless = true
}

// ShowPattern shows one of Patterns on a game's tube, or with no title on the
// cabinet's, and nothing after it.
func (m *Machine) ShowPattern(name string, title *game.Title) {
	m.stack.show(pattern.New(m.stage, name, title))
	m.stack.homeless = true
	m.stack.fade = 0
}

// Close leaves every scene, so that a game in progress is put away and typed names are kept.
func (m *Machine) Close() {
	m.sessions.Interrupt()
	m.stack.Quit()
}

// Done reports whether the player has quit. Only Close may be called after that.
func (m *Machine) Done() bool { return len(m.stack.scenes) == 0 }

// Tell shows the player a notice.
func (m *Machine) Tell(notice string) { m.overlays.Tell(notice) }

// Update plays one tick.
func (m *Machine) Update(frame *controls.Frame) {
	m.stage.Theme.Advance()
	m.stage.Labels = frame.Labels
	m.stack.update()
	m.overlays.update()
	for _, verdict := range m.League.Update(m.Settings.League.Address) {
		m.Tell(verdict)
	}
	m.sessions.Update()
	m.takeCoins(frame.Coins)

	m.watchdog.update(frame)
	if m.Done() {
		return
	}
	m.stage.Audio.SetTurn(m.stack.traits().Turn)
	m.stack.Forward(frame)
	if m.Done() {
		return
	}
	m.refreshStage()
	volume := m.Settings.Sound
	m.stage.Audio.EndTick(m.stack.traits().Music, loudness(volume.Master, volume.Effects), loudness(volume.Master, volume.Music))
}

func (m *Machine) takeCoins(coins int) {
	const soundCoin ui.Sound = "coin"
	if coins == 0 || m.stack.traits().Raw {
		return
	}
	m.stage.Audio.Play(soundCoin)
	if m.credits.Insert(coins) {
		m.overlays.ShowCredits(0)
	}
}

// refreshStage gives the scenes what they draw by, as it is now.
func (m *Machine) refreshStage() {
	calm, labels := m.Settings.Picture.Calm, *m.stage.Labels
	if !m.Done() {
		labels = labels.InRules(m.stack.traits().Rules)
	}
	m.stage.Theme.Calm = calm
	m.stage.MayRewind = m.policy.AllowsPractice()
	m.stage.View = game.View{
		Fonts: m.Fonts, Calm: calm, FireName: labels.Fire, AltName: labels.Alt, Keyboard: labels.AtDesktop(), OneButton: labels.OneButton,
		CoinsPerCredit: m.policy.CoinsPerCredit(), Credits: m.credits.Count(), HidePrices: m.policy.HidesPrices(),
	}
}

// loudness squares the sliders, so that each notch sounds like the same step.
func loudness(master, own int) float64 {
	level := float64(master*own) / (100 * 100)
	return level * level
}

// TickRate is how many times a second Update should be called.
func (m *Machine) TickRate() float64 {
	switch traits := m.stack.traits(); {
	case traits.Title == nil:
		return scene.Second
	case traits.Slow:
		return traits.Title.TickRate * session.SlowSpeed
	default:
		return traits.Title.TickRate
	}
}

// Controls is how the settings and the scene want the devices read.
func (m *Machine) Controls() controls.Config {
	chosen, traits := &m.Settings.Controls, m.stack.traits()
	return controls.Config{
		Keyboard: chosen.Keyboard, DeadZone: chosen.DeadZone, Swap: chosen.Swap, Bindings: m.Settings.Bindings, Ignored: m.Settings.Ignored,
		Panel: m.policy.ButtonPanel, KeepSeats: m.stack.twoArePlaying(), Typing: traits.Typing && !m.policy.ButtonPanel, Shortcuts: traits.Shortcuts,
		Commands: traits.Playing && traits.Match != nil && traits.Match.Rules.Commands,
	}
}
