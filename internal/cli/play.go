package cli

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/app"
	"upright/internal/host"
	"upright/render"
)

func (p *Program) cabinetCommand() *cobra.Command {
	var window windowFlags
	command := &cobra.Command{
		Use:   "upright",
		Short: "An arcade cabinet behind a picture tube",
		RunE: func(command *cobra.Command, _ []string) error {
			title := catalog.Titles[0]
			match, err := catalog.Start(game.Defaults(title, title.RuleSets[0]))
			if err != nil {
				return err
			}
			return p.openCabinet(command.Context(), &window, app.Config{Match: match, Attract: true})
		},
	}
	window.add(command.Flags())
	return command
}

func (p *Program) playCommand() *cobra.Command {
	var window windowFlags
	var chosen gameFlags
	command := &cobra.Command{
		Use:       "play GAME",
		Short:     "Go straight into a game",
		Args:      oneGame,
		ValidArgs: catalog.IDs(),
		RunE: func(command *cobra.Command, args []string) error {
			match, err := chosen.start(args[0], uint64(rand.Uint32()))
			if err != nil {
				return err
			}
			return p.openCabinet(command.Context(), &window, app.Config{Match: match})
		},
	}
	window.add(command.Flags())
	chosen.add(command.Flags())
	return command
}

func (p *Program) openCabinet(ctx context.Context, window *windowFlags, config app.Config) error {
	config.Platform, config.Time, config.Warn = p.Platform, p.Time, p.warn
	config.Window = host.WindowOptions{Size: image.Point(window.size), Fullscreen: window.fullscreen}
	config.Look, config.Mute = render.Look{Tier: cmp.Or(window.tier, render.TierLite)}, window.mute
	return failed(app.Run(ctx, config))
}
