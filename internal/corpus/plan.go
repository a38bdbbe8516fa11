package corpus

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
	"upright/internal/replay"
)

const minute = 60 * game.TicksPerSecond

// recipe is how one game is to be recorded.
type recipe struct {
	options game.Options
	style   style
	ticks   int // at the most
}

// Record plays the games that pin one revision of a rule set.
func Record(title *game.Title, rules *game.RuleSet) ([]Game, error) {
	var games []Game
	for i, r := range plan(title, rules) {
		r.options.Seed = uint64(i + 1)
		r.options.SeedChosen = true
		r.options.Autopilot = r.style.name == autopilot.name
		match, err := game.NewMatch(title, rules, r.options)
		if err != nil {
			return nil, err
		}
		recorder := replay.Record(match)
		pilot := r.style.start(match)
		for !match.Over() && match.Tick() < r.ticks {
			recorder.Step(pilot.Next())
		}
		name := fmt.Sprintf("%03d-%s-%s-level%d%s", i+1, r.style.name, r.options.Difficulty, r.options.Level, replay.Extension)
		g, err := NewGame(name, recorder.Replay())
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}

// plan has every style play every way of setting the game up, and then starts
// shorter games on every level.
func plan(title *game.Title, rules *game.RuleSet) (recipes []recipe) {
	modes := modesOf(game.Defaults(title, rules), rules)
	for _, options := range modes {
		for _, s := range styles {
			recipes = append(recipes, recipe{options, s, 12 * minute})
		}
	}
	for _, options := range variantsOf(game.Defaults(title, rules), rules) {
		for _, s := range styles {
			recipes = append(recipes, recipe{options, s, 3 * minute})
		}
	}

	if rules.Timed {
		// It has one level, which the seed sets out, and rewards that only skill comes near.
		return slices.Repeat(append(recipes, recipe{modes[0], expert, game.TimedTicks}), 3)
	}

	// A rule set that repeats its levels gets one game on each, and a campaign gets many.
	const budget = 100
	gamesALevel := min(max(budget/rules.MaxLevel, 1), 3*len(styles))
	ticks := min(gamesALevel, 6) * minute / 2
	for n := range rules.MaxLevel * gamesALevel {
		options := modes[n/len(styles)%len(modes)]
		options.Level = 1 + n/gamesALevel
		recipes = append(recipes, recipe{options, styles[n%len(styles)], ticks})
	}
	return recipes
}

// modesOf lists every difficulty with every way of sharing the game.
func modesOf(options game.Options, rules *game.RuleSet) (modes []game.Options) {
	for _, options.Difficulty = range rules.Difficulties() {
		for players := 1; players <= rules.MaxPlayers; players++ {
			modes = append(modes, options.For(players))
		}
		if rules.Together {
			together := options.For(2)
			together.Together = true
			modes = append(modes, together)
		}
	}
	return modes
}

// variantsOf lists every position of every switch, and every kind of quiz.
func variantsOf(options game.Options, rules *game.RuleSet) (variants []game.Options) {
	for _, s := range rules.Switches {
		for _, value := range s.Values[1:] {
			variants = append(variants, options.With(s, value))
		}
	}
	for _, options.Quiz = range quizzesOf(rules) {
		variants = append(variants, options)
	}
	return variants
}

func quizzesOf(rules *game.RuleSet) (quizzes []game.Quiz) {
	if rules.Packs == nil {
		return nil
	}
	for i, pack := range rules.Packs {
		whole := game.Quiz{Count: len(pack.Questions)}
		if i > 0 {
			whole.Pack = pack.ID
		}
		quizzes = append(quizzes, whole)
	}
	own := []game.Question{
		{Text: "Two choices?", Choices: []string{"Yes", "No"}, Kept: 2},
		{Text: "Two pages?", Choices: []string{"a", "b", "c", "d", "e", "f", "None of these"}, Right: 5, Kept: 1},
		{Text: "Three pages?", Choices: []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"}, Right: 8},
	}
	return append(quizzes,
		game.Quiz{Count: 1},
		game.Quiz{Count: 5},
		game.Quiz{Seconds: 100},
		game.Quiz{Pack: "own", Name: "Own", Questions: own},
		game.Quiz{Pack: "missed", Name: "Missed", Questions: own[1:], Retry: true},
	)
}
