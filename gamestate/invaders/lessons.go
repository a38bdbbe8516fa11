package invaders

import (
	"fmt"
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
	goal         goal
}

var lessonPlans = []lessonPlan{
	{
		id: "lead", name: "Lead the target", wave: 1, noBombs: true,
		about: "A shot takes half a second to climb, and they march on meanwhile. Fire at the gap in front of one, and let it walk into the shot.",
		brief: "Hit 3 with 7 shots.",
		goal:  goal{shots: 7, seconds: 40, tasks: []task{{"Hit them", 3, every[*InvaderKilled]}}},
	},
	{
		id: "dodge", name: "Step aside", wave: 1,
		about: "One bomb in three is aimed at where you stand. A short step makes it miss, and keeps you out of the way of the next.",
		brief: "Have 3 bombs land close beside you.",
		goal:  goal{seconds: 30, tasks: []task{{"Near misses", 3, each(isNearMiss)}}},
	},
	{
		id: "shield", name: "Use a shield", wave: 1,
		about: "Stand under a shield and fire until you have bored a slit. Your thin shot goes up through it, while most bombs strike its sides.",
		brief: "Shoot 3 through a shield.",
		goal:  goal{seconds: 30, tasks: []task{{"Through a shield", 3, each(isThroughShield)}}},
	},
	{
		id: "edges", name: "Clear the edges", wave: 1,
		about: "They drop each time that they reach a side. Without an outer column they have further to go, and you have longer.",
		brief: "Empty the left column before the third drop.",
		goal: goal{
			tasks:   []task{{"Left column", rows, each(func(_ *attempt, e *InvaderKilled) bool { return e.Column == 1 })}},
			spoiler: thirdTurn,
		},
	},
	{
		id: "last", name: "The last invader", wave: 1,
		about: "It is faster than you are, so do not chase it. Wait in a gap between shields, and fire long before it gets there.",
		brief: "Hit it with one of 5 shots.",
		goal:  goal{shots: 5, tasks: []task{{"Hit it", 1, every[*InvaderKilled]}}},
	},
	{
		id: "saucer", name: "Catch the saucer", wave: 1, noBombs: true,
		about: "It comes every 26 seconds, while 8 or more are left. Wait under open sky, and fire when it is two of its lengths away.",
		brief: "Hit the saucer.",
		goal:  goal{tasks: []task{{"Hit the saucer", 1, every[*SaucerPaid]}}, spoiler: saucerLost},
	},
	{
		id: "300", name: "The 300-point saucer", wave: 1, noBombs: true,
		about: "It pays 300 to the 8th shot of a wave, the 23rd, and every 15th after. You have fired 19. Spend three more, and then wait.",
		brief: "Hit the saucer with your 23rd shot.",
		goal: goal{
			tasks:   []task{{"Win 300", 1, each(func(a *attempt, e *SaucerPaid) bool { return e.Points == a.rules.saucer.bestValue() })}},
			spoiler: saucerLost,
		},
	},
	{
		id: "death-row", name: "Death row", wave: 4,
		about: "One drop short of landing, their bombs start too low to hurt you. Stand right under them, and no shot of yours can miss.",
		brief: "Let 2 bombs burst on you. Then shoot 4.",
		goal:  goal{tasks: []task{{"Bombs taken", 2, each(isHarmlessHit)}, {"Shoot them", 4, every[*InvaderKilled]}}},
	},
	{
		id: "long-shot", name: "The long shot", wave: 4, noBombs: true,
		about: "When they are low and far to the left, the machine takes the right end of the right shield for a twelfth column. A hit there kills in the first.",
		brief: "Kill one by shooting the right shield.",
		goal:  goal{seconds: 10, tasks: []task{{"The long shot", 1, each(func(_ *attempt, e *InvaderKilled) bool { return e.LongShot })}}},
	},
	{
		id: "rainbow", name: "The rainbow", wave: 1, noBombs: true,
		about: "The last one runs right in steps of 3, but wipes only 2 behind it. If it is one of the wide kind from the lowest rows, it leaves a trail.",
		brief: "Shoot the upper two, and watch the lowest.",
		goal: goal{
			tasks: []task{
				{"Spare the lowest", 2, each(func(_ *attempt, e *InvaderKilled) bool { return e.Row > 1 })},
				{"Let it reach the left", 1, each(func(a *attempt, _ *RackTurned) bool { return a.rack.stride == a.rules.rack.lastStride })},
			},
			spoiler: lowestShot,
		},
	},
}

// nearMiss is the furthest from the muzzle that a bomb counts as close: a cannon's length clear of it.
const nearMiss = 22

func isNearMiss(a *attempt, e *BombStopped) bool {
	return e.Y >= bombFloorY && game.Abs(e.X+1-(a.cannon.x+muzzle)) <= nearMiss
}

// isHarmlessHit is a bomb that stopped on the cannon, below the band in which it kills.
func isHarmlessHit(a *attempt, e *BombStopped) bool {
	return e.Y > killingBottomY && e.X+bombCellWidth > a.cannon.x+cannonInkLeft && e.X <= a.cannon.x+cannonInkRight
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
			ID: plan.id, Name: plan.name, About: plan.about, Goal: plan.brief, Options: plan.options(),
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
