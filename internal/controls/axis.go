package controls

import (
	"math"

	"upright/gamestate/game"
	"upright/internal/host"
)

// centredTicks is how long an axis must stay in the middle to show that it is no trigger.
const centredTicks = game.TicksPerSecond / 3

// axis is a raw axis. One that was at an end when its joystick was opened may be a
// trigger, which rests there, or a stick that was being held over.
type axis struct {
	rest  int // -1 or 1 for the end where it may rest, or 0
	value int
	since int // the tick of that value
}

func (m *Mapper) moveAxis(p *pad, e host.Event) {
	a := p.axes[e.Code]
	if a == nil {
		a = &axis{rest: e.Rest / (math.MaxInt16 * 3 / 4), value: e.Rest}
		p.axes[e.Code] = a
	}
	if game.Abs(a.value) < m.deadZone() && m.tick-a.since >= centredTicks {
		a.rest = 0
	}
	a.value, a.since = e.Value, m.tick

	low, high := Control{axisLow, e.Code}, Control{axisHigh, e.Code}
	m.moveHalf(p, low, high, -a.value, -a.rest)
	m.moveHalf(p, high, low, a.value, a.rest)
}

// moveHalf works one half of an axis. The amount and the rest are positive towards its end.
func (m *Mapper) moveHalf(p *pad, half, opposite Control, amount, rest int) {
	// A trigger that comes to rest must not answer the binder's question.
	if on, changes := m.crosses(amount); changes && rest <= 0 {
		m.touch(p.device, Touch{p.id, half}, on)
	}
	// A stick has a job for both halves. A trigger has one, and the whole axis is its travel.
	if rest < 0 && p.binding[opposite] == 0 {
		amount = (amount + math.MaxInt16) / 2
	}
	m.tilt(p, half, amount)
}

func (m *Mapper) tilt(p *pad, c Control, amount int) {
	if on, changes := m.crosses(amount); changes {
		m.setOnPad(p, c, on)
	}
}

// crosses lets go a little inside the dead zone, so that a stick that rests on the
// line does not chatter.
func (m *Mapper) crosses(amount int) (on, changes bool) {
	return amount > m.deadZone(), amount > m.deadZone() || amount < m.deadZone()*3/4
}

func (m *Mapper) deadZone() int { return math.MaxInt16 * m.config.DeadZone / 100 }
