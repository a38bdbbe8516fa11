package cli

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/app"
	"upright/internal/cli/sim"
	"upright/internal/replay"
	"upright/render"
)

func (p *Program) simCommand() *cobra.Command {
	chosen := gameFlags{seesAhead: true}
	var session sim.Session
	var screenshot string
	var record recordFlag
	command := &cobra.Command{
		Use:   "sim GAME | --daily [DATE]",
		Short: "Play with no window: buttons in, JSON out",
		Long: `Play with no window. Each line of input is [TICKS] [BUTTON...]. Those buttons
are held for that many ticks, and then one line of JSON describes the game.

Buttons: left right up down fire alt, each also with p2- before it;
point=X,Y; click; and in Bastion from revision 2, key N, scroll up and scroll down.`,
		Example:   `  printf '130\n20 right\nfire\n30\n' | upright sim invaders --revision latest`,
		Args:      chosen.gameOrDate,
		ValidArgs: catalog.IDs(),
		RunE: func(command *cobra.Command, args []string) error {
			match, err := chosen.start(args, 1)
			if err != nil {
				return err
			}
			if err := record.check(); err != nil {
				return err
			}
			for _, notice := range chosen.quiz.notices() {
				p.warn(notice)
			}
			recorder := replay.Record(match)
			session.Match, session.Step, session.Rewind = match, recorder.Step, recorder.Rewind
			session.Skill = chosen.skill
			err = session.Run(command.Context(), p.Stdin, p.Stdout)
			if _, badLine := errors.AsType[*sim.LineError](err); !badLine {
				err = failed(err)
			}
			if record.path != "" {
				err = errors.Join(err, failed(record.save(recorder.Replay())))
			}
			if screenshot != "" {
				err = errors.Join(err, failed(p.saveCanvas(match, screenshot)))
			}
			return err
		},
	}
	chosen.add(command.Flags(), "1") // so that a script keeps its results
	record.add(command.Flags())
	command.Flags().BoolVar(&session.EveryTick, "every-tick", false, "print a line for each tick")
	command.Flags().StringVar(&screenshot, "screenshot", "", "save the last picture as a PNG `file`")
	return command
}

func (p *Program) saveCanvas(match *game.Match, path string) error {
	fonts, err := app.LoadFonts(p.Platform)
	if err != nil {
		return err
	}
	canvas := render.NewCanvas(match.Title.Tube.W, match.Title.Tube.H)
	match.Draw(canvas, &game.View{Fonts: fonts, FireName: "fire", AltName: "alt"})
	var file bytes.Buffer
	err = png.Encode(&file, canvas.Image())
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}
