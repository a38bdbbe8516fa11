package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"upright/internal/quiz/results"
	"upright/internal/store/disk"
)

func (p *Program) quizReportCommand() *cobra.Command {
	var page string
	command := &cobra.Command{
		Use:   "report DIR",
		Short: "Sum up a folder of result files, as CSV or as a web page",
		Args:  exactlyOne("one folder of result files"),
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("html") && page == "" {
				return errors.New("--html needs the name of a file, such as " + results.PageName)
			}
			report, err := results.Summarize(args[0])
			for _, notice := range report.Notices {
				p.warn(notice)
			}
			switch {
			case err != nil:
			case page != "":
				err = p.savePage(report, page)
			default:
				_, err = p.Stdout.Write(report.CSV())
			}
			return failed(err)
		},
	}
	command.Flags().StringVar(&page, "html", "", "write a page with charts to this `file`, and print no CSV")
	return command
}

func (p *Program) savePage(report *results.Report, path string) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file: give --html a name such as %s", path, results.PageName)
	}
	if _, err := os.Stat(path); err == nil && !strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".htm") {
		return fmt.Errorf("%s is there already, and is not a web page: give --html a name such as %s", path, results.PageName)
	}
	if err := disk.Replace(disk.OS{}, path, report.HTML()); err != nil {
		return fmt.Errorf("cannot save the page: %w", err)
	}
	_, err := fmt.Fprintf(p.Stdout, "The page is in %s\n", path)
	return err
}
