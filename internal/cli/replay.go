package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"upright/gamestate"
	"upright/internal/app"
	"upright/internal/cli/film"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
)

// replayFlags say what to do with a replay.
type replayFlags struct {
	window  windowFlags
	stretch stretchFlags
	verify  bool
	gif     string
}

func (r *replayFlags) add(flags *pflag.FlagSet) {
	r.window.add(flags)
	flags.BoolVar(&r.verify, "verify", false, "open no window: play it, print the result, and exit 1 on a mismatch")
	flags.StringVar(&r.gif, "gif", "", "open no window: film a clip as this `file`, by default of the last 10 seconds")
	flags.Var(&r.stretch.from, "from", "start watching or filming at this `time`, such as 1:30")
	flags.Var(&r.stretch.to, "to", "end the clip at this `time`, at most 30 seconds after its start")
}

// check refuses flags that do not go together.
func (r *replayFlags) check(flags *pflag.FlagSet) error {
	switch {
	case flags.Changed("gif") && r.gif == "":
		return errors.New("--gif needs the name of a file to write")
	case r.verify && r.gif != "":
		return errors.New("give --gif or --verify, not both")
	case r.verify && r.stretch.from.given:
		return errors.New("--verify plays the whole replay, so it takes no --from")
	case r.gif == "" && r.stretch.to.given:
		return errors.New("--to ends a clip, so it needs --gif")
	}
	return r.stretch.check()
}

func (p *Program) replayCommand() *cobra.Command {
	var flags replayFlags
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recorded game, verify it, or film a clip of it",
		Args:  exactlyOne("one replay file"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := flags.check(command.Flags()); err != nil {
				return err
			}
			path := args[0]
			recording, player, err := p.openReplay(path)
			switch {
			case err != nil:
				return failed(inFile(path, err))
			case flags.verify:
				return failed(inFile(path, p.verify(recording, player)))
			case flags.gif != "":
				return failed(p.saveClip(command.Context(), path, player, &flags))
			default:
				return failed(p.watch(command.Context(), path, player, &flags))
			}
		},
	}
	flags.add(command.Flags())
	return command
}

// inFile puts a file's name before an error, if there is one.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}

// openReplay reads a file, or for "-" standard input.
func (p *Program) openReplay(path string) (*replay.Replay, *replay.Player, error) {
	load := replay.Load
	if path == "-" {
		load = func(string) (*replay.Replay, error) { return replay.Decode(p.Stdin) }
	}
	recording, err := load(path)
	if err != nil {
		return nil, nil, err
	}
	player, err := replay.NewPlayer(recording)
	return recording, player, err
}

func (p *Program) watch(ctx context.Context, path string, player *replay.Player, flags *replayFlags) error {
	from, end := flags.stretch.from.tick, player.Replay.Ticks()
	if from > end {
		return fmt.Errorf("%s: the replay ends at %s, so --from cannot be later", path, exactClock(end))
	}
	err := film.PlayTo(ctx, player, from)
	if ctx.Err() != nil {
		return nil // as if the player had quit
	}
	if err != nil {
		return inFile(path, err)
	}
	return p.openCabinet(ctx, &flags.window, app.Config{Start: func(m *gamestate.Machine) { m.Watch(player) }})
}

func (p *Program) saveClip(ctx context.Context, path string, player *replay.Player, flags *replayFlags) error {
	from, to, err := flags.stretch.within(player.Replay.Ticks())
	if err != nil {
		return inFile(path, err)
	}
	target, err := clipTarget(flags.gif, path)
	if err != nil {
		return cannotWrite(flags.gif, err)
	}
	file, err := p.filmClip(ctx, player, &flags.window, from, to)
	if err != nil {
		return fmt.Errorf("cannot film the replay: %w", err)
	}
	if err := disk.Replace(disk.OS{}, target, file); err != nil {
		return cannotWrite(flags.gif, err)
	}
	_, err = fmt.Fprintf(p.Stdout, "Wrote %s, from %s to %s\n", flags.gif, exactClock(from), exactClock(to))
	return err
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
