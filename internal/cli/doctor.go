package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"upright/internal/app"
	"upright/internal/doctor"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/ledger"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
)

func (p *Program) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Say what is wrong with this machine, and how to mend it",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return failed(p.examine()) },
	}
}

func (p *Program) examine() error {
	var notices notice.Queue
	folders := app.FindFolders(p.dataDir)
	writer := disk.NewWriter(disk.OS{}, &notices)
	defer writer.Close()
	chosen := settings.Open(writer, &notices, folders.Config)
	if _, err := scores.Open(writer, &notices, folders.Data, p.FactoryScores); err != nil {
		return err
	}
	ledger.Open(writer, &notices, folders.Data)
	faults := 0
	for _, f := range doctor.Examine(doctor.Installation{
		Platform: p.Platform, Root: os.DirFS("/"), ConfigFolder: folders.Config, DataFolder: folders.Data,
		PadMappings: folders.PadMappings(p.warn), Settings: &chosen.Settings, Notices: append(notices.Take(), chosen.Mistakes...),
	}) {
		fmt.Fprintf(p.Stdout, "%-8s %-14s %s\n", f.Verdict, f.Topic, f.Text)
		for line := range strings.Lines(f.Mend) {
			fmt.Fprintf(p.Stdout, "%-23s %s\n", "", strings.TrimSpace(line))
		}
		if f.Verdict == doctor.Fault {
			faults++
		}
	}
	if faults > 0 {
		return fmt.Errorf("faults to mend: %d", faults)
	}
	return nil
}
