package gamestate

import (
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

const (
	soundCoin  ui.Sound = "coin"
	badgeTicks          = 2 * second
)

// coinsPerCredit is 0 on free play, which is all there is outside a cabinet.
func (m *Machine) coinsPerCredit() int {
	if !m.Cabinet {
		return 0
	}
	return m.Settings.Cabinet.CoinsPerCredit
}

func (m *Machine) takeCoins(coins int) {
	m.badge = max(m.badge-1, 0)
	if coins == 0 || m.top().traits().raw {
		return
	}
	m.sound(soundCoin)
	if m.Cabinet {
		m.Books.Insert(coins, m.coinsPerCredit())
		m.badge = badgeTicks
	}
}

// pay takes a credit for each player, or shows that there are too few.
func (m *Machine) pay(options game.Options) (paid bool) {
	if !m.Cabinet || m.Books.Play(options.Game+"/"+options.Rules, options.Players*min(m.coinsPerCredit(), 1)) {
		return true
	}
	m.sound(ui.WentBack)
	m.badge, m.short = badgeTicks, options.Players
	return false
}

func (m *Machine) creditLine() string {
	switch per := m.coinsPerCredit(); {
	case per == 0:
		return "FREE PLAY"
	case m.Books.Change > 0:
		return fmt.Sprintf("CREDIT %d + %d/%d", m.Books.Credits, m.Books.Change, per)
	default:
		return fmt.Sprintf("CREDIT %d", m.Books.Credits)
	}
}

// invitation is what attract mode asks of a passer-by.
func (m *Machine) invitation() string {
	switch {
	case !m.Cabinet:
		return "PRESS ANY BUTTON"
	case m.theme.Tick/(2*second)%2 == 1:
		return m.creditLine()
	case m.coinsPerCredit() > 0 && m.Books.Credits == 0:
		return "INSERT COIN"
	default:
		return "PRESS START"
	}
}

// drawBadge shows the credits for a moment when they change, or fall short.
func (m *Machine) drawBadge(c *render.Canvas) {
	if m.badge == 0 {
		m.short = 0
		return
	}
	text := m.creditLine()
	if m.short > m.Books.Credits {
		text = "INSERT COIN - " + text
	}
	m.theme.Footer(c)
	m.theme.Bold.Center(c, c.W/2, c.H-ui.FooterHeight+5, text)
}

// playersAskedFor reads the start buttons, and is 0 if neither was pressed. A
// pad's own Start only confirms, unless it is part of a cabinet.
func (m *Machine) playersAskedFor(frame *controls.Frame, rules *game.RuleSet) int {
	switch pressed := frame.Pressed; {
	case pressed.Has(controls.Start2):
		return rules.MaxPlayers
	case pressed.Has(controls.Start1) && (m.Cabinet || !pressed.Has(controls.Pause)):
		return 1
	default:
		return 0
	}
}

// offering is a rule set that can be played here.
type offering struct {
	title *game.Title
	rules *game.RuleSet
}

func (o offering) id() string { return o.title.ID + "/" + o.rules.ID }

// offerings lists the games that the operator has not withdrawn. There is always one.
func (m *Machine) offerings() (offered []offering) {
	for title, rules := range catalog.All() {
		if o := (offering{title, rules}); !m.Cabinet || !m.Settings.Withdrawn[o.id()] {
			offered = append(offered, o)
		}
	}
	if offered == nil {
		return []offering{{catalog.Titles[0], catalog.Titles[0].RuleSets[0]}}
	}
	return offered
}

// usualOptions has the switches where the operator, or the last player, set them.
func (m *Machine) usualOptions(o offering) game.Options {
	if options, before := m.chosen[o.rules]; before && !m.Cabinet {
		return options
	}
	options := game.Defaults(o.title, o.rules)
	for _, s := range o.rules.Switches {
		if value, set := m.Settings.Switches[o.id()+"/"+s.ID]; set && m.Cabinet && o.rules.Check(options.With(s, value)) == nil {
			options = options.With(s, value)
		}
	}
	return options
}

// home returns the scene at the bottom of the stack. With one game there is no menu.
func (m *Machine) home() scene {
	offered := m.offerings()
	if m.dedicated() {
		return newWelcome(m, offered[0])
	}
	return newMainMenu(m)
}

func (m *Machine) dedicated() bool { return m.Cabinet && len(m.offerings()) == 1 }
