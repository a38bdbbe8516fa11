package game

// Reviewer is a Game that can tell a player, once it is over, how to do better.
type Reviewer interface {
	Review(player int) Review
}

// Review is what a player can learn from a game.
type Review struct {
	Headline Figure // short enough to go under the Report
	Figures  []Figure
	Advice   string           // what would help most, in a sentence or two
	Causes   map[string]Cause // for each that a LifeLost may give
}

// Cause explains a lost life.
type Cause struct {
	Name   string
	Advice string // on how to avoid it
}
