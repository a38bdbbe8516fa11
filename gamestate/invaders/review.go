package invaders

import (
	"fmt"

	"upright/gamestate/game"
)

// record is how well a player has shot. No rule reads it.
type record struct {
	shots, hits           int
	saucers, saucerPoints int
	wavesCleared          int
	overrun               bool // a landing ended their game
}

func (r record) accuracy() int { return 100 * r.hits / max(r.shots, 1) }

// saucersOffered counts each saucer that came at its best value.
func (m *machine) saucersOffered(r record) int { return r.saucers * m.rules.saucer.bestValue() }

// Report implements game.Game.
func (m *machine) Report(player int) []game.Figure {
	return game.Marksmanship(m.players[player].shots, m.players[player].hits)
}

// Review implements game.Reviewer.
func (m *machine) Review(player int) game.Review {
	r := m.players[player].record
	return game.Review{
		Figures: []game.Figure{
			{Name: "Shots that hit", Value: fmt.Sprintf("%d of %d, %d%%", r.hits, r.shots, r.accuracy())},
			{Name: "Saucer points", Value: fmt.Sprintf("%d of %d", r.saucerPoints, m.saucersOffered(r))},
		},
		Headline: game.Figure{Name: "Saucer pts", Value: fmt.Sprintf("%d/%d", r.saucerPoints, m.saucersOffered(r))},
		Advice:   m.advise(r),
		Causes:   causes,
	}
}

// advise says what would help most. Aim comes first, then staying alive, and points last.
func (m *machine) advise(r record) string {
	const (
		fewShots     = 10 // too few to judge by
		poorAccuracy = 50 // percent
	)
	switch {
	case r.shots < fewShots:
		return "That was over quickly. The lessons show how to aim and how to dodge."
	case r.accuracy() < poorAccuracy:
		return "Most of your shots missed. Fire ahead of them, and let them walk into it."
	case m.rules.advice != "":
		return m.rules.advice
	case r.overrun:
		return "Clear the outer columns first. A narrow rack drops less often."
	case r.wavesCleared == 0:
		return "Most of your shots hit. Watch the bombs more, and step aside after each shot."
	case r.saucerPoints == 0 && r.saucers > 0:
		return "Go for the saucer. It pays as much as 5 to 30 of the lowest invaders."
	case 2*r.saucerPoints < m.saucersOffered(r):
		return "Count your shots. The saucer pays 300 to the 8th, the 23rd and every 15th after."
	default:
		return "Well played. In the late waves, death row is safer than the rows above it."
	}
}

var causes = map[string]game.Cause{
	bombNames[rolling]: {
		Name:   "Rolling bomb",
		Advice: "It is aimed: it falls from the column above you. Fire, and then step aside.",
	},
	bombNames[plunger]: {
		Name:   "Plunger bomb",
		Advice: "It most often falls from the left column. Clear that one early.",
	},
	bombNames[squiggly]: {
		Name:   "Squiggly bomb",
		Advice: "It is not aimed, and may fall as you pass. Look up before you move.",
	},
	causeLanding: {
		Name:   "They landed",
		Advice: "Once they are low, shoot the lowest row before anything else.",
	},
}
