package drift

import (
	"slices"

	"upright/gamestate/game"
)

// againstTheClock returns a rule set whose points table has two enemies, and then these prizes.
func againstTheClock(id, name, about string, rules *revision, prizes ...game.Prize) *game.RuleSet {
	set := ruleSet2.AgainstTheClock(id, name, about, rules.start)
	set.Prizes = slices.Concat(towingPrizes[:2], prizes)
	set.Controls = rules.timedControls()
	return set
}

// timedControls is nil where they are the usual ones.
func (r *revision) timedControls() []game.Control {
	turn := game.Control{Buttons: game.Left | game.Right, Verb: "Turn"}
	thrust := game.Control{Buttons: game.Up, Verb: "Thrust"}
	shield := game.Control{Buttons: game.Alt, Verb: "Shield"}
	switch {
	case r.sling != nil:
		return []game.Control{turn, thrust, {Buttons: game.Fire, Verb: "Throw, call"}, shield}
	case r.ram != nil:
		return []game.Control{turn, thrust, {Buttons: game.Fire, Verb: "Shield"}}
	case r.ship.thrust == 0:
		return []game.Control{turn, {Buttons: game.Fire, Verb: "Fire"}, shield}
	default:
		return nil
	}
}

// timed returns revision 2 as one level against the clock, with no story.
func timed(rules shiftRules, levels ...level) revision {
	r := revision2
	r.shift = &rules
	r.campaign.levels = levels
	r.campaign.chapters = []chapter{{upgrades: upgrades{bullets: 1, speed: 1, turning: 1}}}
	r.campaign.arrivalTicks = second
	r.story.opening = nil
	r.story.enemyNotes, r.story.giftNotes = [kindCount]story{}, [giftCount]story{}
	r.ship.respawnLimit = 3 * second
	r.ship.wrecksPayNothing = true
	r.tow.dangerCount = poolSize // there is always a crowd
	r.heartbeat.hastenTicks = 320
	return r
}
