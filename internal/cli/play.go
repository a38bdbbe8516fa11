package cli

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"upright/gamestate"
	"upright/gamestate/catalog"
	"upright/internal/app"
	"upright/internal/host"
	"upright/internal/store/settings"
)

func (p *Program) cabinetCommand() *cobra.Command {
	var window windowFlags
	command := &cobra.Command{
		Use:   "upright",
		Short: "An arcade cabinet behind a picture tube",
		RunE: func(command *cobra.Command, _ []string) error {
			return p.openCabinet(command.Context(), &window, app.Config{Start: app.Boot})
		},
	}
	window.add(command.Flags())
	return command
}

func (p *Program) playCommand() *cobra.Command {
	var window windowFlags
	var chosen gameFlags
	var record recordFlag
	command := &cobra.Command{
		Use:       "play GAME | --daily [DATE]",
		Short:     "Go straight into a game",
		Args:      chosen.gameOrDate,
		ValidArgs: catalog.IDs(),
		RunE: func(command *cobra.Command, args []string) error {
			match, err := chosen.start(args, uint64(rand.Uint32()))
			if err != nil {
				return err
			}
			config := app.Config{Start: func(m *gamestate.Machine) {
				if chosen.quiz.file != nil {
					m.Offer(chosen.quiz.path, chosen.quiz.file)
				}
				for _, notice := range chosen.quiz.notices() {
					p.warn(notice)
					m.Tell(notice)
				}
				m.SetSkill(chosen.skill)
				m.Play(match)
			}}
			if record.path != "" {
				config.Record = record.save
			}
			if err := record.check(); err != nil {
				return err
			}
			return p.openCabinet(command.Context(), &window, config)
		},
	}
	window.add(command.Flags())
	chosen.add(command.Flags(), catalog.Latest)
	record.add(command.Flags())
	return command
}

func (p *Program) openCabinet(ctx context.Context, window *windowFlags, config app.Config) error {
	config.Platform, config.Time, config.Warn = p.Platform, p.Time, p.warn
	config.Folders, config.FactoryScores = app.FindFolders(p.dataDir), p.FactoryScores
	config.Window, config.Mute = host.WindowOptions{Size: image.Point(window.size), Cabinet: window.cabinet}, window.mute
	config.Override = func(s *settings.Settings) {
		s.Picture.CRT = cmp.Or(window.tier, s.Picture.CRT)
		s.League.Address = *cmp.Or(window.league, &s.League.Address)
		if window.flags.Changed("rotate") {
			s.Screen.Rotation = window.rotation
		}
		s.Picture.Fullscreen = s.Picture.Fullscreen || window.cabinet
		if window.flags.Changed("fullscreen") {
			s.Picture.Fullscreen = window.fullscreen
		}
	}
	return failed(app.Run(ctx, config))
}
