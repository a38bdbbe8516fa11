package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/gif"
	"os"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/app"
	"upright/internal/cli/demo"
	"upright/internal/host"
	"upright/render"
)

const demoSeconds = 6

func (p *Program) demoCommand() *cobra.Command {
	var window windowFlags
	var chosen gameFlags
	var path string
	command := &cobra.Command{
		Use:       "demo GAME",
		Short:     "Film the autopilot as a GIF, without showing a window",
		Args:      oneGame,
		ValidArgs: catalog.IDs(),
		RunE: func(command *cobra.Command, args []string) error {
			chosen.options.Autopilot = true
			match, err := chosen.start(args[0], 1)
			if err != nil {
				return err
			}
			return failed(p.film(command.Context(), match, skill.Pilot(match, chosen.skill), &window, path))
		},
	}
	window.addPicture(command.Flags())
	chosen.add(command.Flags(), catalog.Latest)
	command.Flags().StringVar(&path, "out", "demo.gif", "the `file` to write")
	return command
}

func (p *Program) film(ctx context.Context, match *game.Match, pilot game.Pilot, flags *windowFlags, path string) error {
	size := cmp.Or(image.Point(flags.size), demo.SizeFor(match.Title.Tube))
	window, err := p.Platform.OpenWindow(host.WindowOptions{Size: size, Offscreen: true, Warn: p.warn})
	if err != nil {
		return err
	}
	defer window.Close()
	fonts, err := app.LoadFonts(p.Platform)
	if err != nil {
		return err
	}
	look := render.UsualLook(cmp.Or(flags.tier, render.TierTube))
	film, err := demo.Film(ctx, window, match, pilot, &game.View{Fonts: fonts}, look, demoSeconds)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	err = gif.EncodeAll(&file, film)
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot save the demo: %w", err)
	}
	_, err = fmt.Fprintln(p.Stdout, "Wrote", path)
	return err
}
