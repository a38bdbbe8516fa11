package rapid

import "upright/gamestate/game"

// Twists are the daily challenge's changes to these rules.
var Twists = []*game.RuleSet{
	Rules.AgainstTheClock("hail", "Hail", "Bombs fall twice as fast, with hardly a pause.", hail.start),
}

var hail = func() revision {
	r := revision1
	r.partialHash = false
	r.curve.bombSpeed.first *= 2
	r.curve.bombWait = byLevel{first: 12}
	return r
}()
