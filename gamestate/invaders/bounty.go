package invaders

import "upright/gamestate/game"

// bountyRules put a falling price on one invader at a time.
type bountyRules struct {
	price countdown
	depth int // it is among the lowest so many of its column
}

// bounty is the mark on an invader.
type bounty struct {
	isSet   bool
	invader int
	age     int // ticks
}

func (m *machine) isWanted(n int) bool { return m.stakes.bounty.isSet && m.stakes.bounty.invader == n }

func (m *machine) bountyPrice() int {
	if !m.stakes.bounty.isSet {
		return 0
	}
	return m.rules.bounty.price.after(m.stakes.bounty.age)
}

// stepBounty moves the mark when it has been claimed, or its price has run out.
func (m *machine) stepBounty() {
	if !m.rules.bounty.price.isOn() {
		return
	}
	m.stakes.bounty.age++
	if m.bountyPrice() == 0 {
		m.stakes.bounty = bounty{isSet: true, invader: m.chooseWanted()}
	}
}

// chooseWanted prefers another column to the last one's, so that the player has to move.
func (m *machine) chooseWanted() int {
	var room [invaders]int
	candidates := room[:0]
	left, right := m.rack.extent()
	for column := left; column <= right; column++ {
		if left < right && column == m.stakes.bounty.invader%columns+1 {
			continue
		}
		depth := 0
		for row := range rows {
			if n := number(row, column); m.rack.lives(n) && depth < m.rules.bounty.depth {
				candidates = append(candidates, n)
				depth++
			}
		}
	}
	return candidates[m.rand.Below(len(candidates))]
}

func (m *machine) claimBounty(victim int) {
	if !m.isWanted(victim) {
		return
	}
	paid := m.score(m.bountyPrice())
	m.stakes.bounty.isSet = false
	m.lights.post(paid.Points, m.rack.explosionX+pitch/2, m.rack.explosionY)
	m.Play(cueBonus)
	game.Emit(&m.EventLog, game.Bonus{Outcome: paid, Reason: "bounty"})
}
