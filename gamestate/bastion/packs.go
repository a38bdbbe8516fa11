package bastion

import (
	"cmp"
	"strings"

	"upright/assets"
	"upright/gamestate/game"
)

// readPack reads a built-in pack: a header, and then on each line a question, its right
// answer, its wrong ones and, if the header says so, feedback. \n in a question is a line break.
func readPack(id, name, file string) *game.Pack {
	pack := &game.Pack{ID: id, Name: name}
	lines := strings.Split(strings.TrimSpace(assets.Rule(file)), "\n")
	for _, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		q := game.Question{Text: strings.ReplaceAll(cells[0], `\n`, "\n"), Choices: cells[1:]}
		last := len(cells) - 1
		if strings.HasSuffix(lines[0], "\tFeedback") {
			q.Choices, q.Feedback = cells[1:last], cells[last]
		}
		pack.Questions = append(pack.Questions, q)
	}
	return pack
}

// drawQuestions returns a game's questions, from one of the revision's packs or as the options bring them.
func (r *revision) drawQuestions(options game.Options) []game.Question {
	offer := game.RuleSet{Packs: r.packs}
	pack, builtIn := offer.BuiltIn(options.Quiz)
	switch {
	case !builtIn:
		return options.Quiz.Questions
	case options.Quiz.Picked == nil:
		return game.Draw(pack.Questions, cmp.Or(options.Quiz.Count, game.UsualQuestions), options.Seed)
	}
	var picked []game.Question
	for _, i := range options.Quiz.Picked {
		picked = append(picked, pack.Questions[i])
	}
	return picked
}
