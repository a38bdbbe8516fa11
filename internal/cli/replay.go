package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"upright/gamestate"
	"upright/internal/app"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

func (p *Program) replayCommand() *cobra.Command {
	var window windowFlags
	var verify bool
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recorded game, or verify it",
		Args:  exactlyOne("one replay file"),
		RunE: func(command *cobra.Command, args []string) error {
			recording, player, err := openReplay(args[0])
			if err == nil && verify {
				err = p.verify(recording, player)
			}
			if err != nil {
				return failed(fmt.Errorf("%s: %w", args[0], err))
			} else if verify {
				return nil
			}
			return p.openCabinet(command.Context(), &window, app.Config{Start: func(m *gamestate.Machine) { m.Watch(player) }})
		},
	}
	window.add(command.Flags())
	command.Flags().BoolVar(&verify, "verify", false, "open no window: play it, print the result, and exit 1 on a mismatch")
	return command
}

func openReplay(path string) (*replay.Replay, *replay.Player, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, errors.Unwrap(err) // the caller names the file
	}
	defer file.Close()
	recording, err := replay.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	player, err := replay.NewPlayer(recording)
	return recording, player, err
}

func (p *Program) verify(recording *replay.Replay, player *replay.Player) error {
	if err := player.Verify(); err != nil {
		return err
	}
	result, state := recording.Result, "finished"
	if !result.Finished {
		state = "unfinished"
	}
	list := func(numbers any) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", " and ")
	}
	_, err := fmt.Fprintf(p.Stdout, "verified: %s, seed %d, %s, %d ticks, score %s, level %s, hash %016x\n",
		scores.BoardOf(recording.Options), recording.Options.Seed, state, player.Tick(), list(result.Scores), list(result.Levels), player.Hash())
	return err
}

// recordFlag is where to save a game's replay.
type recordFlag struct{ path string }

func (r *recordFlag) add(flags *pflag.FlagSet) {
	flags.StringVar(&r.path, "record", "", "save the game, finished or not, as a replay `file`")
}

// check fails before the game, and not after it, if the file cannot be written.
// It leaves things as they were.
func (r *recordFlag) check() error {
	if r.path == "" {
		return nil
	}
	_, absent := os.Lstat(r.path)
	file, err := os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return failed(fmt.Errorf("cannot save the replay: %w", err))
	}
	_ = file.Close() // nothing was written
	if absent != nil {
		return failed(os.Remove(r.path))
	}
	return nil
}

func (r *recordFlag) save(recording *replay.Replay) error {
	if err := os.WriteFile(r.path, recording.Encode(), 0o644); err != nil {
		return fmt.Errorf("cannot save the replay: %w", err)
	}
	return nil
}
