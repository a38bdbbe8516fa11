package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/quiz/layout"
)

// quizFlags choose the questions of a game that asks some.
type quizFlags struct {
	path, columns  string
	count, seconds *int       // nil unless given
	file           *quiz.File // once deal has read it
}

func (q *quizFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&q.path, "quiz", "", "Bastion's question `file`, or general, science or computing")
	addColumnsFlag(flags, &q.columns)
	flags.Func("questions", "the `number` of questions that Bastion draws (default 20)", optionalNumber(&q.count, quiz.ParseCount))
	flags.Func("time-limit", "Bastion's time limit, in `minutes` or as 90s (default none)", optionalNumber(&q.seconds, quiz.ParseTimeLimit))
}

// optionalNumber sets a flag that is nil unless it is given.
func optionalNumber(into **int, parse func(string) (int, error)) func(string) error {
	return func(text string) error {
		n, err := parse(text)
		*into = &n
		return err
	}
}

func addColumnsFlag(flags *pflag.FlagSet, into *string) {
	flags.Func("columns", "what a spreadsheet's `columns` hold, such as \"question, right, wrong\" (default: worked out)", func(text string) error {
		*into = text
		_, err := layout.ParseSetting(text)
		return err
	})
}

func (q *quizFlags) deal(rules *game.RuleSet, seed uint64) (game.Quiz, error) {
	if rules.Packs == nil {
		if q.path != "" || q.columns != "" || q.count != nil || q.seconds != nil {
			return game.Quiz{}, errors.New("only bastion takes --quiz, --columns, --questions and --time-limit")
		}
		return game.Quiz{}, nil
	}
	wishes := game.Quiz{Count: *cmp.Or(q.count, new(game.UsualQuestions)), Seconds: *cmp.Or(q.seconds, new(0))}
	i := slices.IndexFunc(rules.Packs, func(pack *game.Pack) bool { return q.path == "" || q.path == pack.ID })
	if info, err := os.Stat(q.path); i >= 0 && (err != nil || info.IsDir()) {
		wishes.Count = quiz.CountFor(wishes.Count, len(rules.Packs[i].Questions))
		if i > 0 {
			wishes.Pack = q.path
		}
		return wishes, nil
	}
	var err error
	q.file, err = quiz.LoadAs(q.path, q.columns)
	if err != nil {
		return wishes, failed(err)
	}
	differ := func(asked, locked *int) bool { return asked != nil && locked != nil && *asked != *locked }
	if differ(q.count, q.file.Count) || differ(q.seconds, q.file.Seconds) {
		return wishes, fmt.Errorf("the .toml file beside %s has locked that setting: leave out --questions and --time-limit", q.path)
	}
	return q.file.Deal(wishes, seed), failed(q.file.Playable())
}

// lock gives a game the difficulty and the map that the file which was dealt has locked.
func (q *quizFlags) lock(options *game.Options, newest *game.RuleSet, flags *pflag.FlagSet) error {
	if q.file == nil {
		return nil
	}
	level, err := q.file.Level(newest.At(options.Revision))
	if err != nil {
		if _, lacking := q.file.Level(newest); lacking == nil {
			return fmt.Errorf("the .toml file beside %s has locked a map that revision %d lacks: give --revision latest", q.path, options.Revision)
		}
		return failed(fmt.Errorf("%s: %w", quiz.SettingsPath(q.path), err))
	}
	level = cmp.Or(level, options.Level)
	difficulty := cmp.Or(q.file.Difficulty, options.Difficulty)
	switch {
	case flags.Changed("level") && level != options.Level:
		return fmt.Errorf("the .toml file beside %s has locked the map: leave out --level", q.path)
	case flags.Changed("difficulty") && difficulty != options.Difficulty:
		return fmt.Errorf("the .toml file beside %s has locked the difficulty: leave out --difficulty", q.path)
	}
	options.Level, options.Difficulty = level, difficulty
	return nil
}

// notices says what was loaded, and the first few things that were not.
func (q *quizFlags) notices() (notices []string) {
	const few = 3
	if q.file == nil {
		return nil
	}
	notices = append([]string{q.file.Summary()}, q.file.Warnings...)
	for _, skip := range q.file.Skipped[:min(len(q.file.Skipped), few)] {
		notices = append(notices, fmt.Sprintf("Skipped %s.", skip))
	}
	if len(q.file.Skipped) > few {
		notices = append(notices, `Bastion's Options page lists the rest, and so does "upright quiz check".`)
	}
	return notices
}
