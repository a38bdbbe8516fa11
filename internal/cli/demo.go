package cli

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"os"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/app"
	"upright/internal/cli/film"
	"upright/internal/host"
	"upright/render"
)

const demoSeconds = 6

func (p *Program) demoCommand() *cobra.Command {
	var window windowFlags
	var chosen gameFlags
	var path string
	command := &cobra.Command{
		Use:       "demo GAME | --daily [DATE]",
		Short:     "Film the autopilot as a GIF, without showing a window",
		Args:      chosen.gameOrDate,
		ValidArgs: catalog.IDs(),
		RunE: func(command *cobra.Command, args []string) error {
			match, err := chosen.start(args, 1)
			if err != nil {
				return err
			}
			return failed(p.filmDemo(command.Context(), match, skill.Pilot(match, chosen.skill), &window, path))
		},
	}
	window.addPicture(command.Flags())
	chosen.add(command.Flags(), catalog.Latest)
	command.Flags().StringVar(&path, "out", "demo.gif", "the `file` to write")
	return command
}

func (p *Program) filmDemo(ctx context.Context, match *game.Match, pilot game.Pilot, flags *windowFlags, path string) error {
	camera, err := p.openCamera(match.Title.Tube, flags)
	if err != nil {
		return err
	}
	defer camera.Window.Close()
	file, err := camera.Demo(ctx, match, pilot, demoSeconds)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, file, 0o644); err != nil {
		return fmt.Errorf("cannot save the demo: %w", err)
	}
	_, err = fmt.Fprintln(p.Stdout, "Wrote", path)
	return err
}

// openCamera returns a camera with the usual look. The caller closes its window.
func (p *Program) openCamera(tube render.Tube, flags *windowFlags) (*film.Camera, error) {
	size := cmp.Or(image.Point(flags.size), film.SizeFor(tube))
	window, err := p.Platform.OpenWindow(host.WindowOptions{Size: size, Offscreen: true, Warn: p.warn})
	if err != nil {
		return nil, err
	}
	fonts, err := app.LoadFonts(p.Platform)
	if err != nil {
		window.Close()
		return nil, err
	}
	look := render.UsualLook(cmp.Or(flags.tier, render.TierTube))
	return &film.Camera{Window: window, View: game.View{Fonts: fonts}, Look: look}, nil
}
