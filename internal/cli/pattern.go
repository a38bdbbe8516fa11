package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"upright/gamestate"
	"upright/gamestate/catalog"
	"upright/internal/app"
)

func (p *Program) patternCommand() *cobra.Command {
	var window windowFlags
	var id string
	config := app.Config{Steady: true}
	names := strings.Join(gamestate.Patterns, ", ")
	command := &cobra.Command{
		Use:       "pattern NAME",
		Short:     "Show a test pattern: " + names,
		Args:      exactlyOne("the name of one pattern: choose from " + names),
		ValidArgs: gamestate.Patterns,
		RunE: func(command *cobra.Command, args []string) error {
			if !slices.Contains(gamestate.Patterns, args[0]) {
				return fmt.Errorf("unknown pattern %q: choose from %s", args[0], names)
			}
			title, _, err := catalog.Find(id, "")
			if err != nil && id != "" {
				return err
			}
			config.Start = func(m *gamestate.Machine) { m.ShowPattern(args[0], title) }
			return p.openCabinet(command.Context(), &window, config)
		},
	}
	window.add(command.Flags())
	command.Flags().StringVar(&id, "game", "", "use this `game`'s tube, and not the menu's")
	command.Flags().BoolVar(&config.Flat, "flat", false, "no curvature, vignette, mask, backdrop or side art")
	return command
}
