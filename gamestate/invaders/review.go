package invaders

import (
	"fmt"

	"upright/gamestate/game"
)

// record is how well a player has shot. No rule reads it.
type record struct {
	shots, hits           int
	saucers, saucerPoints int
}

// Report implements game.Game. Each saucer that came had its best value on offer.
func (m *machine) Report(player int) []game.Figure {
	r := m.players[player].record
	offered := r.saucers * m.rules.saucer.bestValue()
	return append(game.Marksmanship(r.shots, r.hits), game.Figure{Name: "Saucers", Value: fmt.Sprintf("%d of %d", r.saucerPoints, offered)})
}

var causes = map[string]game.Cause{
	bombNames[rolling]: {
		Name:   "Rolling bomb",
		Advice: "That one is aimed: it falls from the column above you. Fire, and then step aside.",
	},
	bombNames[plunger]: {
		Name:   "Plunger bomb",
		Advice: "It is not aimed, and most often falls from the left column. Clear that column early.",
	},
	bombNames[squiggly]: {
		Name:   "Squiggly bomb",
		Advice: "It is not aimed, so it may fall as you pass. Look up before you leave a shield.",
	},
	causeLanding: {
		Name:   "They landed",
		Advice: "Clear the outer columns first, so that they drop less often. Once they are low, shoot the lowest.",
	},
}
