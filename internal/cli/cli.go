// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"upright/internal/clock"
	"upright/internal/host"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// Program is what the commands need from the outside.
type Program struct {
	Version       string
	FactoryScores []byte
	Platform      host.Platform
	Time          clock.Source
	Stdin         io.Reader
	Stdout        io.Writer
	Stderr        io.Writer

	dataDir string
}

// failure is an error of the work itself. Any other is wrong usage, so that
// cobra's own errors need no wrapping.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks err, if there is one, as a failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// Run carries out one command line and returns the exit code. When the context
// ends, the command winds up as if the player had quit.
func (p *Program) Run(ctx context.Context, args []string) int {
	root := p.rootCommand()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, errVersion) {
		fmt.Fprintln(p.Stdout, "upright", p.Version)
		return 0
	}
	p.warn(err.Error())
	if errors.As(err, &failure{}) {
		return exitFailure
	}
	return exitUsage
}

func (p *Program) warn(message string) { fmt.Fprintln(p.Stderr, "upright:", message) }

func (p *Program) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // on Windows, a double click starts the game
	root := p.cabinetCommand()
	root.Args = unknownCommand
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	root.SetFlagErrorFunc(explainFlagError)
	root.PersistentFlags().StringVar(&p.dataDir, "data-dir", "", "keep settings, scores and replays in this `folder`")
	root.AddCommand(p.playCommand(), p.simCommand(), p.replayCommand(), p.scoresCommand(), p.medalsCommand(), p.quizCommand(), p.patternCommand(), p.benchCommand(), p.doctorCommand(), p.demoCommand())
	addVersionFlag(root)
	return root
}

// errVersion stops a command that was only asked for the version.
var errVersion = errors.New("the version was asked for")

// addVersionFlag stands in for cobra's, whose wording only a template can change. Templates
// call methods by name, and so make the linker keep every method in the program.
func addVersionFlag(command *cobra.Command) {
	asked := command.Flags().BoolP("version", "v", false, "version for "+command.Name())
	check := command.Args
	command.Args = func(command *cobra.Command, args []string) error {
		if *asked {
			return errVersion
		}
		return check(command, args)
	}
	for _, child := range command.Commands() {
		addVersionFlag(child)
	}
}

func unknownCommand(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return fmt.Errorf("unknown command %q: choose from %s", args[0], strings.Join(names, ", "))
}

func explainFlagError(command *cobra.Command, err error) error {
	if _, unknown := errors.AsType[*pflag.NotExistError](err); !unknown {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return fmt.Errorf("%w\n%q takes %s", err, command.CommandPath(), strings.Join(names, ", "))
}
