package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/gamestate/invaders/rapid"
	"upright/gamestate/invaders/shape"
)

// againstTheClock is revision 2 without its waits, its extra life and its fatal landing.
func againstTheClock() revision {
	r := revision2
	r.timed = true
	r.player.lives = []int{3}
	r.player.extraLifeAt = []int{0}
	r.player.scoreWrap = 1_000_000
	r.player.survivesLanding = true
	r.cannon.startsAtOnce = true
	r.saucer.minRackY = 0
	r.intervals.promptTicks = 90
	return r
}

// attack is frozen. Its saucer comes about as often as the count comes round.
var attack = func() revision {
	r := againstTheClock()
	r.saucer.intervalTicks = 15 * game.TicksPerSecond
	r.clearBonus = countdown{from: 4000, step: 10, stepTicks: 30}
	r.lossPenalty = 100
	r.bombs.reloads = []reloadStep{{0, 11}} // as from 1,100 points, so that it never pays to stand still
	r.advice = "Clear each wave fast for its bonus, and keep the 8th, 23rd and 38th shots for the saucer."
	return r
}()

var attackRules = latest1978.AgainstTheClock(game.AttackID, "Score Attack",
	"Clear each wave before its bonus runs down, and count your shots for the saucer. "+
		"A lost cannon cuts the bonus, and a landing forfeits it.", attack.start)

// twisted is what the twists share. Their scores run high, so the bombs do not go by the score.
func twisted() revision {
	r := againstTheClock()
	r.rack.shapes = shape.All
	r.rack.firstWaveY = 136
	r.rack.laterWaveYs = []int{144, 152, 160}
	r.bombs.reloads = []reloadStep{{0, 16}}
	return r
}

// The twists are frozen.
var (
	blackout = func() revision {
		r := twisted()
		r.dark = true
		r.chain = chainRules{top: 9, byKills: true}
		r.advice = "Each kill lights the next target. Spend a miss on a flare only when you are lost."
		return r
	}()

	parade = func() revision {
		r := twisted()
		r.saucer.intervalTicks = game.TicksPerSecond / 2
		r.saucer.minInvaders = 1
		r.saucer.values = []int{300, 300, 300, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50}
		r.saucer.shuffled = true
		r.chain = chainRules{top: 5, byBestSaucers: true}
		r.clearBonus = countdown{from: 1500, stepTicks: 1} // which does not fall, and which blind fire seldom earns
		r.advice = "Spend shots on the rack until the next pays 300. Let a saucer go rather than hit it for less."
		return r
	}()

	wanted = func() revision {
		r := twisted()
		r.bounty = bountyRules{price: countdown{from: 500, step: 10, stepTicks: 10}, depth: 2}
		r.advice = "Go straight for the marked one. Open the shields early, so that no column is out of reach."
		return r
	}()
)

var twists = append([]*game.RuleSet{
	latest1978.AgainstTheClock("blackout", "Blackout",
		"The invaders march unseen. Kills in a row pay up to 9 times. A miss lights them all up, but ends the run.", blackout.start),
	latest1978.AgainstTheClock("parade", "Saucer Parade",
		"Shoot invaders until it says NEXT 300, then hit a saucer. Each 300 in a row pays more. A clear wave pays too.", parade.start),
	withPrize(latest1978.AgainstTheClock("wanted", "Wanted",
		"The marked invader is worth 500, and the price is falling. Shoot it, and the mark moves to another.", wanted.start),
		game.Prize{Icon: art.Invader(2)[1], Worth: "up to 500 if marked"}),
}, rapid.Twists...)

func withPrize(rules *game.RuleSet, prize game.Prize) *game.RuleSet {
	rules.Prizes = append([]game.Prize{prize}, rules.Prizes...)
	return rules
}
