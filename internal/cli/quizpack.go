package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"upright/gamestate/game"
	"upright/internal/app"
	"upright/internal/quiz"
	"upright/internal/quiz/handout"
)

// packFlags describe a hand-out.
type packFlags struct {
	out, program, columns string
	locks                 quiz.Locks
}

func (p *Program) quizPackCommand() *cobra.Command {
	var chosen packFlags
	command := &cobra.Command{
		Use:   "pack FILE --out DIR",
		Short: "Make a folder to hand out, which opens straight on a quiz",
		Long: `Make a folder to hand out: the program, the questions and a README. It opens
straight on that quiz. A setting that is given here comes before the .toml file
beside the questions. What neither gives is locked at 20 questions, no time limit
and normal difficulty, but students may choose the map.`,
		Example: "  upright quiz pack week3.csv --out week3 --questions 15 --difficulty normal",
		Args:    exactlyOne("one question file"),
		RunE:    func(_ *cobra.Command, args []string) error { return p.pack(args[0], &chosen) },
	}
	flags := command.Flags()
	flags.StringVar(&chosen.out, "out", "", "the `folder` to make")
	flags.StringVar(&chosen.program, "program", "", "the `file` of a build for another system, such as upright.exe (default: this one)")
	addColumnsFlag(flags, &chosen.columns)
	flags.Func("questions", "lock the `number` of questions in a game", optionalNumber(&chosen.locks.Count, quiz.ParseCount))
	flags.Func("time-limit", "lock the time limit, in `minutes` or as 90s; 0 for none", optionalNumber(&chosen.locks.Seconds, quiz.ParseTimeLimit))
	flags.Var(choice[game.Difficulty]{&chosen.locks.Difficulty, game.Difficulties}, "difficulty", "lock the difficulty")
	flags.Func("map", "lock the map, by its `name` or its number", func(text string) error {
		chosen.locks.Map = text
		return nameMap(&chosen.locks)
	})
	return command
}

func (p *Program) pack(source string, chosen *packFlags) error {
	if chosen.out == "" {
		return errors.New(`"upright quiz pack" needs --out and the folder to make`)
	}
	file, err := quiz.LoadAs(source, chosen.columns)
	if err != nil {
		return failed(err)
	}
	// Results can be compared only if the whole class plays the same game.
	count := *cmp.Or(chosen.locks.Count, file.Count, new(game.UsualQuestions))
	file.Count = new(min(count, len(file.Questions)))
	file.Seconds = cmp.Or(chosen.locks.Seconds, file.Seconds, new(0))
	file.Difficulty = cmp.Or(chosen.locks.Difficulty, file.Difficulty, game.Normal)
	file.Map = cmp.Or(chosen.locks.Map, file.Map)
	if err := nameMap(&file.Locks); err != nil {
		return failed(fmt.Errorf("%s: %w", quiz.SettingsPath(source), err))
	}
	program, err := chosen.findProgram()
	if err != nil {
		return failed(err)
	}
	if err := handout.Pack(chosen.out, source, file, program); err != nil {
		return failed(err)
	}
	for _, warning := range slices.Concat(file.Warnings, app.SystemFonts().Warnings(file.Text())) {
		p.warn(warning)
	}
	if len(file.Skipped) > 0 {
		p.warn(`"upright quiz check" lists the questions that are skipped`)
	}
	kept := filepath.Join(chosen.out, "results")
	if entries, _ := os.ReadDir(kept); len(entries) > 0 {
		p.warn(kept + " is kept: leave it out of the zip, or the class will get those results")
	}
	_, err = fmt.Fprintf(p.Stdout, packedText, quizSummary(file), chosen.out, program.System())
	return failed(err)
}

const packedText = `%sThe hand-out is in %s. Zip that folder, and give it to your class.
Its program only runs on %s. For another kind of system, pack again into
another folder, with --program and the file of that system's build.
`

func (f *packFlags) findProgram() (handout.Program, error) {
	if f.program == "" {
		return handout.Running()
	}
	return handout.Inspect(f.program)
}
