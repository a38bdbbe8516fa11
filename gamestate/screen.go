package gamestate

import (
	"cmp"
	"image"
	"math"
	"strings"

	"upright/gamestate/game"
	"upright/internal/sideart"
	"upright/render"
)

const (
	// dimmest is how much of the light is taken away from a cabinet that has been left, out of 255.
	dimmest = 170
	// openingTicks is how long a game takes to put its player in any danger.
	openingTicks = 3 * game.TicksPerSecond
)

// Draw paints the scene, resizing the canvas to its tube.
func (m *Machine) Draw(c *render.Canvas) {
	tube := m.Tube()
	c.Resize(tube.W, tube.H)
	traits := m.stack.traits()
	m.stage.Theme.Wear(cmp.Or(traits.Title, traits.Decor))
	m.stack.draw(c)
	m.overlays.draw(c, m.stage.Theme, traits)
	if m.Dimmed() {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(min(m.watchdog.untouched-dimWait, dimmest))))
	}
}

// Dimmed reports whether the picture is turned down, to spare the screen.
func (m *Machine) Dimmed() bool { return m.watchdog.dimmed() }

// Title is the game whose tube the scene is on, or nil.
func (m *Machine) Title() *game.Title { return m.stack.traits().Title }

// ShowsBackdrop reports whether the scene has a Title whose backdrop may be seen behind it.
func (m *Machine) ShowsBackdrop() bool {
	traits := m.stack.traits()
	ownScenery := traits.Rules != nil && traits.Rules.OwnScenery
	return traits.Title != nil && !ownScenery && !m.Dimmed()
}

// Tube is what the scene is drawn for.
func (m *Machine) Tube() render.Tube { return m.stack.traits().Tube(m.isPortrait()) }

// isPortrait reports whether the screen is higher than it is wide, as the player sees it.
func (m *Machine) isPortrait() bool {
	if m.ScreenSize == nil {
		return m.Portrait
	}
	size, mount := m.ScreenSize(), m.Mount()
	return (size.Y > size.X && mount.Aspect == 0) != mount.Turned()
}

// Mount is how the picture is to be put on the screen just now.
func (m *Machine) Mount() render.Mount {
	mount := m.Settings.Screen.Mount()
	mount.Rotation = (mount.Rotation + m.stack.traits().Turn) % 360
	return mount
}

// Decor is the title whose side art to show, and the rules for its instruction cards. Either may be nil.
func (m *Machine) Decor() (*game.Title, *game.RuleSet) {
	traits := m.stack.traits()
	if traits.Title == nil {
		return traits.Decor, nil
	}
	return traits.Title, traits.Rules
}

// PaintSurround paints the cabinet's sides for a screen of this size, with a bar of this share of
// its width at each side, and returns the bezel that goes with them. A game gets its instruction cards.
func (m *Machine) PaintSurround(screen image.Point, bar float64) (sideArt *render.Canvas, bezel render.Bezel) {
	title, rules := m.Decor()
	return m.sides.Paint(m.stage.Theme, sideart.Subject{Title: title, Rules: rules, Labels: m.stage.CardLabels()}, screen, bar)
}

// PaintSideArt is PaintSurround's picture for a screen of this width over height, 720 pixels high.
func (m *Machine) PaintSideArt(aspect, bar float64) *render.Canvas {
	const height = 720
	sideArt, _ := m.PaintSurround(image.Pt(int(math.Round(aspect*height)), height), bar)
	return sideArt
}

// AtBreak reports whether a dropped frame or a change in the picture would disturb no play: a
// scene is fading in, nobody is playing, or a game has only just begun.
func (m *Machine) AtBreak() bool {
	traits := m.stack.traits()
	atNoRisk := traits.Match != nil && (traits.Match.Tick() < openingTicks || traits.Match.Options.Autopilot)
	return !traits.Playing || traits.Overlay || atNoRisk || m.stack.fade > 0
}

// KeepsAwake reports whether the screen saver must be held off. The system does not
// count a pad as someone at the machine, so a pad in a menu does too.
func (m *Machine) KeepsAwake() bool {
	traits := m.stack.traits()
	moving := traits.Match != nil && !traits.Match.Over() && !traits.Overlay
	return m.policy.Unattended || moving || m.watchdog.padInUse()
}

// Status is what is on the screen, in a few words.
type Status struct{ Scene, Detail string }

func (s Status) String() string { return strings.TrimSuffix(s.Scene+": "+s.Detail, ": ") }

// Status names the scene, and what it asks or has in focus.
func (m *Machine) Status() Status {
	traits := m.stack.traits()
	if traits.Menu != nil {
		return Status{traits.Name, traits.Menu.Focused().Label}
	}
	return Status{traits.Name, traits.Prompt}
}
