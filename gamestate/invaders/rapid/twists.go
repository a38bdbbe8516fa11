package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/shape"
	"upright/render"
)

// Twists are the daily challenge's changes to these rules.
var Twists = []*game.RuleSet{
	twist("windfall", "Windfall",
		"Each kill drops a gem into the wind. Move under it: catches in a row pay more and more, up to 1,000.", &windfall,
		game.Prize{Icon: sprites["toad"][0], Worth: "10"},
		game.Prize{Icon: sprites["gem"][0], Worth: "50 to 1000"}),
	twist("warpaint", "War Paint",
		"One shot at a time paints invaders your colour. Hit that colour to burst its group. Big groups pay far more.", &warPaint,
		game.Prize{Icon: sprites["toad"][0], Worth: "20 for one"},
		game.Prize{Icon: sprites["moth"][0], Worth: "300 for five"},
		game.Prize{Icon: sprites["owl"][0], Worth: "2400 for fifteen"}),
}

func twist(id, name, about string, rules *revision, prizes ...game.Prize) *game.RuleSet {
	set := Rules.AgainstTheClock(id, name, about, rules.start)
	set.Prizes = prizes
	return set
}

// twisted is what the twists share. A bomb brings no fresh grid, or it would pay to be hit.
func twisted() revision {
	r := revision1
	r.partialHash = false
	r.timed = true
	r.grid.outlastsBomb = true
	return r
}

// The twists are frozen.
var (
	windfall = func() revision {
		r := twisted()
		r.grid.shapes = shape.All
		r.curve.march = byLevel{first: 32, step: 8}
		r.points = byLevel{first: 10}
		r.gems = gemRules{
			fallSpeed: 400, leastWind: 160, mostWind: 260,
			box: render.Rect(-6, -4, 13, 9), points: 50, topMultiplier: 20,
		}
		return r
	}()

	warPaint = func() revision {
		r := twisted()
		r.grid.painted = true
		r.shots.oneAtATime = true
		r.curve.march = byLevel{first: 44, step: 10}
		r.points = byLevel{first: 20, step: 10}
		return r
	}()
)
