package session

import (
	"cmp"
	"fmt"

	"upright/gamestate/game"
)

// redeal draws a lecturer's questions from their file as it is now, and obeys its locks.
func (m *Manager) redeal(rules *game.RuleSet, options game.Options) game.Options {
	source := m.config.Shelf.SourceOf(options.Quiz)
	if source == nil {
		return options
	}
	m.config.Shelf.Refresh(source)
	if source.Err != nil {
		m.config.Tell(fmt.Sprintf("The last game's questions are asked again: %v.", source.Err))
		return options
	}
	options.Quiz = source.File.Deal(options.Quiz, options.Seed)
	return source.Lock(rules, options)
}

// picks reports whether a game's questions may depend on what the player has answered before.
// A chosen seed must give everyone the same game.
func (m *Manager) picks(rules *game.RuleSet, options game.Options) bool {
	return rules.Packs != nil && m.config.Policy.OnePerson && !options.SeedChosen && !options.Autopilot
}

// pick puts unseen and once-missed questions in place of those that the seed would draw.
func (m *Manager) pick(rules *game.RuleSet, q game.Quiz, seed uint64, student string) game.Quiz {
	pack, builtIn := rules.BuiltIn(q)
	source := m.config.Shelf.SourceOf(q)
	switch {
	case builtIn && q.Questions == nil && rules.TakesPicks:
		q.Picked = m.config.Recall.Pick(student, pack.Questions, cmp.Or(q.Count, game.UsualQuestions), seed)
	case source != nil && source.Err == nil && source.File.ID == q.Pack:
		picked := m.config.Recall.Pick(student, source.File.Questions, len(q.Questions), seed)
		q.Questions = nil
		for _, i := range picked {
			q.Questions = append(q.Questions, source.File.Questions[i])
		}
	}
	return q
}

// noteAnswers remembers a person's own answers. Those of a game that was rewound or taken over may not be.
func (m *Manager) noteAnswers(match *game.Match, options game.Options, id string) {
	examiner, ok := match.Game.(game.Examiner)
	if ok && m.config.Policy.OnePerson && !options.Autopilot && !options.Edited {
		m.config.Recall.Note(m.config.Roll.Student(id), examiner.Answers())
	}
}
