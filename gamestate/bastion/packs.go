package bastion

import (
	"cmp"
	"strings"

	"upright/assets"
	"upright/gamestate/game"
)

// readPack reads a built-in pack: a header, and then on each line a question, its
// right answer and its wrong ones.
func readPack(id, name, file string) *game.Pack {
	pack := &game.Pack{ID: id, Name: name}
	for _, line := range strings.Split(strings.TrimSpace(assets.Rule(file)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		pack.Questions = append(pack.Questions, game.Question{Text: cells[0], Choices: cells[1:]})
	}
	return pack
}

// drawQuestions returns a game's questions, from one of the revision's packs or as the options bring them.
func (r *revision) drawQuestions(options game.Options) []game.Question {
	offer := game.RuleSet{Packs: r.packs}
	if pack, builtIn := offer.BuiltIn(options.Quiz); builtIn {
		return game.Draw(pack.Questions, cmp.Or(options.Quiz.Count, game.UsualQuestions), options.Seed)
	}
	return options.Quiz.Questions
}
