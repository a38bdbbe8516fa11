package invaders

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
)

// lessonPlan is a lesson without its recordings, which assets/lessons has under its id.
type lessonPlan struct {
	id, name     string
	about, brief string
	wave         int
	noBombs      bool
	basic        bool
	goal         goal
}

var lessonPlans = []lessonPlan{
	{
		id: "lead", name: "Lead the target", wave: 1, noBombs: true, basic: true,
		about: "They march on while your shot climbs. Wait in a gap between shields, and fire just in front of one.",
		brief: "Hit 3 with 5 shots.",
		goal:  goal{shots: 5, seconds: 40, tasks: []task{{"Hit them", 3, every[*InvaderKilled]}}},
	},
	{
		id: "dodge", name: "Step aside", wave: 1, basic: true,
		about: "One kind of bomb is aimed at where you stand. A short step makes it miss, and keeps you clear of the next.",
		brief: "Step out from under 3 bombs.",
		goal:  goal{seconds: 30, tasks: []task{{"Dodged", 3, each(wasDodged)}}},
	},
	{
		id: "shield", name: "Use a shield", wave: 1, basic: true,
		about: "Fire under a shield until you have bored a slit. Your thin shot goes through, while most bombs strike its sides.",
		brief: "Shoot 3 through a shield.",
		goal:  goal{seconds: 30, tasks: []task{{"Through a shield", 3, each(isThroughShield)}}},
	},
	{
		id: "edges", name: "Clear the edges", wave: 1,
		about: "They drop each time they reach a side. With an outer column gone they have further to go, and you have longer.",
		brief: "Empty the left column before 3 drops.",
		goal: goal{
			tasks:   []task{{"Left column", rows, each(func(_ *attempt, e *InvaderKilled) bool { return e.Column == 1 })}},
			spoiler: thirdTurn,
		},
	},
	{
		id: "last", name: "The last invader", wave: 1, basic: true,
		about: "It is faster than you are, so do not chase it. Wait in a gap between shields, and fire long before it gets there.",
		brief: "Hit it with one of 5 shots.",
		goal:  goal{shots: 5, tasks: []task{{"Hit it", 1, every[*InvaderKilled]}}},
	},
	{
		id: "saucer", name: "Catch the saucer", wave: 1, noBombs: true,
		about: "It comes every 26 seconds. Wait under open sky, and fire when its nose is one length away.",
		brief: "Hit it with one of 3 shots.",
		goal:  goal{shots: 3, tasks: []task{{"Hit the saucer", 1, every[*SaucerPaid]}}, spoiler: saucerLost},
	},
	{
		id: "300", name: "The 300-point saucer", wave: 1, noBombs: true,
		about: "It pays 300 to the 8th shot of a wave, the 23rd, and every 15th after. You have fired 19, so spend three more and wait.",
		brief: "Hit the saucer with your 23rd shot.",
		goal: goal{
			shots:   4,
			tasks:   []task{{"Win 300", 1, each(func(a *attempt, e *SaucerPaid) bool { return e.Points == a.rules.saucer.bestValue() })}},
			spoiler: saucerLost,
		},
	},
	{
		id: "death-row", name: "Death row", wave: 4,
		about: "One drop short of landing, their bombs start too low to hurt you. Stand right under them, and pick them off.",
		brief: "Let 2 bombs burst on you. Then shoot 4.",
		goal:  goal{tasks: []task{{"Bombs taken", 2, each(isHarmlessHit)}, {"Shoot them", 4, every[*InvaderKilled]}}},
	},
	{
		id: "long-shot", name: "The long shot", wave: 4, noBombs: true,
		about: "For the few steps that they are low and hard left, the right tip of the right shield counts as a 12th column. A hit there kills in the 1st.",
		brief: "Kill one by shooting the right shield.",
		goal:  goal{seconds: 6, tasks: []task{{"The long shot", 1, each(func(_ *attempt, e *InvaderKilled) bool { return e.LongShot })}}},
	},
	{
		id: "rainbow", name: "The rainbow", wave: 1, noBombs: true,
		about: "Leave one of the widest for last, and it smears as it runs right. Its trail then makes it plunge, so in a real game be quick.",
		brief: "Shoot the upper two, and spare the lowest.",
		goal: goal{
			tasks: []task{
				{"Spare the lowest", 2, each(func(_ *attempt, e *InvaderKilled) bool { return e.Row > 1 })},
				{"Let it reach the left", 1, each(func(a *attempt, _ *RackTurned) bool { return a.rack.stride == a.rules.rack.lastStride })},
			},
			spoiler: lowestShot,
		},
	},
}

func wasDodged(a *attempt, e *BombStopped) bool {
	return e.Y >= bombFloorY && a.stoodUnder[slices.Index(bombNames[:], e.Kind)]
}

// isHarmlessHit is a bomb that stopped on the cannon, below the band in which it kills.
func isHarmlessHit(a *attempt, e *BombStopped) bool {
	return e.Y > killingBottomY && a.cannon.isUnder(e.X)
}

func isThroughShield(a *attempt, _ *InvaderKilled) bool {
	for _, x := range shieldXs {
		if a.shot.x >= x && a.shot.x < x+shieldWidth {
			return true
		}
	}
	return false
}

func thirdTurn(a *attempt, event game.Event) string {
	if is[*RackTurned](event) && a.rack.y == a.startY+2*rackDrop {
		return "That is their third drop."
	}
	return ""
}

func saucerLost(a *attempt, event game.Event) string {
	switch e := event.(type) {
	case *SaucerEscaped:
		return "It got away."
	case *SaucerPaid:
		return fmt.Sprintf("That was shot %d, which pays %d.", a.shot.ended, e.Points)
	case *InvaderKilled:
		if e.Remaining < a.rules.saucer.minInvaders && !a.saucer.up {
			return "It will not come for so few."
		}
	}
	return ""
}

func lowestShot(_ *attempt, event game.Event) string {
	if killed, ok := event.(*InvaderKilled); ok && killed.Row <= 1 {
		return "That was the one to spare."
	}
	return ""
}

// lessonRevision is that of the rules which the recordings were made on.
const lessonRevision = 2

// lessons is a RuleSet's Lessons.
var lessons = sync.OnceValue(func() (all []*game.Lesson) {
	tapes := map[string][]game.Buttons{}
	for _, section := range strings.Split(assets.InvadersLessons, "\n: ")[1:] {
		heading, runs, _ := strings.Cut(section, "\n")
		tapes[heading] = game.ParseTape(runs, "LRUDFA")
	}
	for _, plan := range lessonPlans {
		all = append(all, &game.Lesson{
			ID: plan.id, Name: plan.name, About: plan.about, Goal: plan.brief, Basic: plan.basic, Options: plan.options(),
			Opening: tapes[plan.id+" opening"], Solution: tapes[plan.id+" solution"], Judge: plan.goal.judge,
		})
	}
	return all
})

func (p *lessonPlan) options() game.Options {
	options := game.Options{Game: "invaders", Rules: "1978", Revision: lessonRevision, Difficulty: game.Normal, Level: p.wave, Players: 1}
	if p.noBombs {
		options = options.With(noBombsSwitch, 1)
	}
	return options
}
