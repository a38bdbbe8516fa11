package cli

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/app"
	"upright/internal/cli/bench"
	"upright/internal/host"
	"upright/render"
)

func (p *Program) benchCommand() *cobra.Command {
	var asJSON, quick bool
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure the shaders and the games, without showing a window",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			const minute = 60 * game.TicksPerSecond
			budget := bench.Budget{Tiers: 10 * time.Second, Game: 2 * time.Second, SeekTicks: 60 * minute}
			if quick {
				budget = bench.Budget{Tiers: time.Second / 2, Game: time.Second / 10, SeekTicks: minute}
			}
			report, err := p.measure(command.Context(), budget)
			if err != nil {
				return failed(err)
			} else if asJSON {
				return failed(printJSON(p.Stdout, report))
			}
			return failed(printReport(p.Stdout, report))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	command.Flags().BoolVar(&quick, "quick", false, "give rough figures in a second or two")
	return command
}

func (p *Program) measure(ctx context.Context, budget bench.Budget) (report bench.Report, err error) {
	window, err := p.Platform.OpenWindow(host.WindowOptions{Size: bench.Size, Offscreen: true, Warn: p.warn})
	if err != nil {
		return report, err
	}
	defer window.Close()
	fonts, err := app.LoadFonts(p.Platform)
	if err != nil {
		return report, err
	}
	backdrop, err := p.Platform.LoadPicture(assets.Moon)
	if err != nil {
		return report, err
	}
	return bench.Run(ctx, window, &game.View{Fonts: fonts}, backdrop, budget)
}

func printReport(out io.Writer, report bench.Report) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "Renderer: %s\n\n", report.Renderer)
	if len(report.CRT) > 0 {
		fmt.Fprintf(table, "Tier\tTimes a blit of %.2f ms\t\n", report.BlitMS)
		for _, tier := range render.Tiers {
			fmt.Fprintf(table, "%s\t%.2f\t\n", tier, report.CRT[tier])
		}
		fmt.Fprintln(table)
	}
	fmt.Fprint(table, "Game\tTicks a second\tFrame, µs\t99th percentile\tAllocations a frame\tSlowest seek, ms\tIn minutes\tIndex, MB\t\n")
	for title, rules := range catalog.All() {
		name := bench.Name(title, rules)
		g := report.Games[name]
		fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%.0f\t%g\t%.1f\t%.0f\t%.1f\t\n",
			name, g.TicksPerSecond, g.FrameUS, g.SlowFrameUS, g.AllocsPerFrame, g.SlowMS, g.Minutes, g.IndexMB)
	}
	return table.Flush()
}
