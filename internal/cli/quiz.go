package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"upright/internal/app"
	"upright/internal/quiz"
)

func (p *Program) quizCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "quiz",
		Short: "Check a question file, or sum up a class's results",
		Args:  unknownCommand,
		RunE: func(*cobra.Command, []string) error {
			return fmt.Errorf("%q needs check FILE or report DIR", "upright quiz")
		},
	}
	command.AddCommand(p.quizCheckCommand(), p.quizReportCommand())
	return command
}

func (p *Program) quizCheckCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Show what a question file holds, and what is skipped",
		Args:  exactlyOne("one question file"),
		RunE: func(_ *cobra.Command, args []string) error {
			file, err := quiz.Load(args[0])
			if err != nil {
				return failed(err)
			}
			warnings := app.SystemFonts().Warnings(file.Text())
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
	return command
}

func printQuizJSON(out io.Writer, file *quiz.File, warnings []string) error {
	type question struct {
		Text  string   `json:"text"`
		Right string   `json:"right"`
		Wrong []string `json:"wrong"`
	}
	questions := make([]question, len(file.Questions))
	for i, q := range file.Questions {
		questions[i] = question{q.Text, q.Choices[q.Right], q.Wrong()}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(map[string]any{
		"questions": questions, "skipped": append([]quiz.Skip{}, file.Skipped...), "warnings": append([]string{}, warnings...),
	})
}

func quizText(file *quiz.File) string {
	var text strings.Builder
	indented := func(s string) string { return strings.ReplaceAll(s, "\n", "\n          ") }
	for i, q := range file.Questions {
		fmt.Fprintf(&text, "%d. %s\n   right: %s\n", i+1, indented(q.Text), indented(q.Choices[q.Right]))
		for _, wrong := range q.Wrong() {
			fmt.Fprintf(&text, "   wrong: %s\n", indented(wrong))
		}
	}
	for _, skip := range file.Skipped {
		fmt.Fprintf(&text, "Skipped %s.\n", skip)
	}
	fmt.Fprintf(&text, "%s Read as %s.\n", file.Summary(), file.Format)
	if file.Count != nil {
		fmt.Fprintf(&text, "Locked: %s a game.\n", quiz.Plural(*file.Count, "question"))
	}
	if file.Seconds != nil {
		fmt.Fprintf(&text, "Locked: a time limit of %d:%02d.\n", *file.Seconds/60, *file.Seconds%60)
	}
	return text.String()
}

func (p *Program) quizReportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "report DIR",
		Short: "Sum up a folder of result files, as CSV",
		Args:  exactlyOne("one folder of result files"),
		RunE: func(_ *cobra.Command, args []string) error {
			report, err := quiz.Summarize(args[0])
			for _, passed := range report.Passed {
				p.warn(passed)
			}
			if err == nil {
				_, err = p.Stdout.Write(report.CSV())
			}
			return failed(err)
		},
	}
}
