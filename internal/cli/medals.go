package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/app"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/medals"
	"upright/internal/store/scores"
)

// medalRow is one element of `upright medals --json`.
type medalRow struct {
	Game     string   `json:"game"`
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	About    string   `json:"about"`
	Earned   bool     `json:"earned"`
	Tier     string   `json:"tier"`
	Progress int      `json:"progress"`
	Need     int      `json:"need"`
	Date     string   `json:"date"`
	Assists  []string `json:"assists"`
	Replay   *string  `json:"replay"`
}

func (p *Program) medalsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:       "medals [GAME]",
		Short:     "Print the medals, and which have been earned",
		Args:      anyOneGame,
		ValidArgs: catalog.IDs(),
		RunE: func(_ *cobra.Command, args []string) error {
			rows, err := p.readMedals(strings.Join(args, ""))
			if err != nil {
				return failed(err)
			} else if asJSON {
				return failed(printJSON(p.Stdout, rows))
			}
			return failed(printMedals(p.Stdout, rows))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

// anyOneGame allows the name of a game, or nothing.
func anyOneGame(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return cobra.MaximumNArgs(1)(command, args)
	}
	_, _, err := catalog.Find(args[0], "")
	return err
}

// readMedals plays any stored game that has not been judged yet. It writes nothing.
func (p *Program) readMedals(only string) ([]medalRow, error) {
	var notices notice.Queue
	writer := disk.NewWriter(disk.OS{}, &notices)
	defer writer.Close()
	folder := app.FindFolders(p.dataDir).Data
	tables, err := scores.Open(writer, &notices, folder, p.FactoryScores)
	if err != nil {
		return nil, err
	}
	store := medals.Open(writer, &notices, folder, tables)
	for _, text := range notices.Take() {
		p.warn(text)
	}
	paths := map[string]string{} // of the replays that are still only among the scores'
	for _, kept := range store.Backlog() {
		if g, judged := medals.Judge(kept); judged {
			store.Add(g)
			paths[kept.ID] = kept.Path
		}
	}
	rows := []medalRow{}
	for _, title := range catalog.Titles {
		if only != "" && only != title.ID {
			continue
		}
		for _, medal := range title.Medals {
			record := store.Of(title, medal)
			row := medalRowOf(title, medal, record)
			if record.Earned != nil {
				row.Replay = new(cmp.Or(paths[record.Earned.Game], store.Replays.Path(record.Earned.Game)))
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func medalRowOf(title *game.Title, medal *game.Medal, record medals.Record) medalRow {
	row := medalRow{
		Game: title.ID, ID: medal.ID, Name: medal.Name, About: medal.About, Tier: strings.ToLower(medal.Tier.String()),
		Progress: record.Best, Need: medal.Need, Assists: []string{},
	}
	if earned := record.Earned; earned != nil {
		row.Earned, row.Date = true, earned.Date
		row.Assists = append(row.Assists, earned.Assists...)
	}
	return row
}

func printMedals(out io.Writer, rows []medalRow) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Game\tID\tName\tEarned\tAbout")
	for _, row := range rows {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", row.Game, row.ID, row.Name, scores.Printable(row.standing()), row.About)
	}
	return table.Flush()
}

func (row medalRow) standing() string {
	switch {
	case row.Earned && len(row.Assists) > 0:
		return cmp.Or(row.Date, "yes") + ", assisted"
	case row.Earned:
		return cmp.Or(row.Date, "yes")
	case row.Progress > 0:
		return fmt.Sprintf("no (%d of %d)", row.Progress, row.Need)
	default:
		return "no"
	}
}
