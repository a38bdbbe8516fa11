package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/internal/app"
	"upright/internal/quiz"
	"upright/internal/quiz/bank"
)

func (p *Program) quizCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "quiz",
		Short: "Check a question file, make a hand-out, or sum up a class's results",
		Args:  unknownCommand,
		RunE: func(*cobra.Command, []string) error {
			return fmt.Errorf("%q needs check FILE, pack FILE or report DIR", "upright quiz")
		},
	}
	command.AddCommand(p.quizCheckCommand(), p.quizPackCommand(), p.quizReportCommand())
	return command
}

func (p *Program) quizCheckCommand() *cobra.Command {
	var asJSON bool
	var columns string
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Show what a question file holds, and what is skipped",
		Args:  exactlyOne("one question file"),
		RunE: func(_ *cobra.Command, args []string) error {
			file, err := quiz.LoadAs(args[0], columns)
			if err != nil {
				return failed(err)
			}
			if err := nameMap(&file.Locks); err != nil {
				return failed(fmt.Errorf("%s: %w", quiz.SettingsPath(args[0]), err))
			}
			warnings := slices.Concat(file.Warnings, app.SystemFonts().Warnings(file.Text()))
			for _, warning := range warnings {
				p.warn(warning)
			}
			if asJSON {
				err = printQuizJSON(p.Stdout, file, warnings)
			} else {
				_, err = io.WriteString(p.Stdout, quizText(file))
			}
			if err != nil {
				return failed(err)
			}
			return failed(file.Playable())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	addColumnsFlag(command.Flags(), &columns)
	return command
}

func printQuizJSON(out io.Writer, file *quiz.File, warnings []string) error {
	type question struct {
		Text     string            `json:"text"`
		Right    string            `json:"right"`
		Wrong    []string          `json:"wrong"`
		Feedback string            `json:"feedback,omitempty"`
		Notes    map[string]string `json:"notes,omitempty"` // by choice
	}
	questions := make([]question, len(file.Questions))
	for i, q := range file.Questions {
		questions[i] = question{q.Text, q.Choices[q.Right], q.Wrong(), q.Feedback, map[string]string{}}
		for n, note := range q.Notes {
			if note != "" {
				questions[i].Notes[q.Choices[n]] = note
			}
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Questions []question  `json:"questions"`
		Skipped   []bank.Skip `json:"skipped"`
		Warnings  []string    `json:"warnings"`
		Reading   string      `json:"reading"`
	}{questions, append([]bank.Skip{}, file.Skipped...), append([]string{}, warnings...), file.Reading()})
}

func quizText(file *quiz.File) string {
	var text strings.Builder
	indented := func(s string) string { return strings.ReplaceAll(s, "\n", "\n          ") }
	for i, q := range file.Questions {
		fmt.Fprintf(&text, "%d. %s\n   right: %s\n", i+1, indented(q.Text), indented(q.Choices[q.Right]))
		for _, wrong := range q.Wrong() {
			fmt.Fprintf(&text, "   wrong: %s\n", indented(wrong))
		}
		for n, note := range q.Notes {
			if note != "" {
				fmt.Fprintf(&text, "   note:  on %.40q: %s\n", q.Choices[n], indented(note))
			}
		}
		if q.Feedback != "" {
			fmt.Fprintf(&text, "   note:  %s\n", indented(q.Feedback))
		}
	}
	for _, skip := range file.Skipped {
		fmt.Fprintf(&text, "Skipped %s.\n", skip)
	}
	return text.String() + quizSummary(file)
}

// quizSummary says how a file was read, and what is locked.
func quizSummary(file *quiz.File) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s\n", file.Summary(), file.Reading())
	// A long list has scrolled its start away, and this is the line to check.
	if len(file.Questions) > 0 {
		fmt.Fprintf(&text, "The first question: %s.\n", bank.Outline(file.Questions[0]))
	}
	if file.Count != nil {
		fmt.Fprintf(&text, "Locked: %s a game.\n", quiz.Plural(*file.Count, "question"))
	}
	if file.Seconds != nil && *file.Seconds == 0 {
		text.WriteString("Locked: no time limit.\n")
	} else if file.Seconds != nil {
		fmt.Fprintf(&text, "Locked: a time limit of %d:%02d.\n", *file.Seconds/60, *file.Seconds%60)
	}
	if file.Difficulty != "" {
		fmt.Fprintf(&text, "Locked: %s difficulty.\n", file.Difficulty)
	}
	if file.Map != "" {
		fmt.Fprintf(&text, "Locked: the map %s.\n", file.Map)
	}
	return text.String()
}

// nameMap checks a locked map against the newest Bastion, and gives it the name that it has there.
func nameMap(locks *quiz.Locks) error {
	_, rules, err := catalog.Find("bastion", "")
	if err != nil {
		return err
	}
	level, err := locks.Level(rules)
	if level > 0 {
		locks.Map = rules.LevelName(level)
	}
	return err
}
