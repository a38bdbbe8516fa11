package invaders

import "upright/gamestate/game"

// countdown is points that fall by a step every so many ticks.
type countdown struct{ from, step, stepTicks int }

func (c countdown) isOn() bool { return c.from > 0 }

func (c countdown) after(ticks int) int { return max(c.from-ticks/c.stepTicks*c.step, 0) }

// chainRules multiply every point by one more for each link of a chain. A lost cannon breaks it.
type chainRules struct {
	top           int  // the highest multiplier
	byKills       bool // a kill is a link, and a miss breaks it
	byBestSaucers bool // a saucer at its best value is a link, and any other breaks it
}

// stakes are what a wave against the clock has to win or lose.
type stakes struct {
	age    int // ticks of play
	losses int // of cannons
	bounty bounty
}

func (m *machine) stepStakes() {
	if !m.rules.timed {
		return
	}
	m.lights.clock++
	if m.rack.alive != 0 {
		m.stakes.age++
		m.stepBounty()
	}
}

// clearBonus is what the wave would pay if it were cleared now.
func (m *machine) clearBonus() int {
	if !m.rules.clearBonus.isOn() || m.landed {
		return 0
	}
	return max(m.rules.clearBonus.after(m.stakes.age)-m.stakes.losses*m.rules.lossPenalty, 0)
}

func (m *machine) payClearBonus() {
	if points := m.clearBonus(); points > 0 {
		game.Emit(&m.EventLog, game.Bonus{Outcome: m.score(points), Reason: "clear"})
		m.Play(cueBonus)
	}
}

func (m *machine) multiplier() int {
	if m.rules.chain.top == 0 {
		return 1
	}
	return min(1+m.links, m.rules.chain.top)
}

func (m *machine) chainKill() {
	if m.rules.chain.byKills {
		m.links++
	}
}

func (m *machine) chainMiss() {
	if m.rules.chain.byKills {
		m.links = 0
	}
}

func (m *machine) chainSaucer(value int) {
	switch {
	case !m.rules.chain.byBestSaucers:
	case value == m.rules.saucer.bestValue():
		m.links++
		m.Play(cueBonus)
	default:
		m.links = 0
	}
}
