package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/app"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
)

// scoreRow is one element of `upright scores --json`.
type scoreRow struct {
	Game       string          `json:"game"`
	Rules      string          `json:"rules"`
	Revision   int             `json:"revision"`
	Difficulty game.Difficulty `json:"difficulty"`
	Board      scores.Board    `json:"board"`
	Name       string          `json:"name"`
	Score      int64           `json:"score"`
	Level      int             `json:"level"`
	Date       string          `json:"date"`
	Verified   bool            `json:"verified"`
	Replay     *string         `json:"replay"`
	Ticks      int             `json:"ticks,omitempty"`
	Pilot      skill.Skill     `json:"pilot,omitempty"`
}

func (p *Program) scoresCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:       "scores [GAME]",
		Short:     "Print the high-score tables",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: catalog.IDs(),
		RunE: func(_ *cobra.Command, args []string) error {
			only := ""
			if len(args) == 1 {
				only = args[0]
				if _, _, err := catalog.Find(only, ""); err != nil {
					return err
				}
			}
			rows, err := p.readScores(only)
			if err != nil {
				return failed(err)
			} else if asJSON {
				return failed(printJSON(p.Stdout, rows))
			}
			return failed(printScores(p.Stdout, rows))
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

// readScores plays every replay to check its score. It writes nothing.
func (p *Program) readScores(only string) ([]scoreRow, error) {
	var notices notice.Queue
	writer := disk.NewWriter(disk.OS{}, &notices)
	defer writer.Close()
	store, err := scores.Open(writer, &notices, app.FindFolders(p.dataDir).Data, p.FactoryScores)
	if err != nil {
		return nil, err
	}
	for _, text := range notices.Take() {
		p.warn(text)
	}
	rows := []scoreRow{}
	for _, board := range store.Boards() {
		id, rules, difficulty, _ := board.Parts()
		if only != "" && only != id {
			continue
		}
		for _, e := range store.Board(board) {
			row := scoreRow{
				Game: id, Rules: rules, Revision: board.Revision(), Difficulty: difficulty, Board: board,
				Name: e.Name, Score: e.Score, Level: e.Level, Date: e.Date, Verified: store.Verified(e), Ticks: e.Ticks,
			}
			if store.IsFactory(e) {
				row.Pilot = e.Pilot
			}
			if path := store.ReplayPath(e); path != "" {
				row.Replay = &path
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func printScores(out io.Writer, rows []scoreRow) error {
	table, rank := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight), 0
	for i, row := range rows {
		rank++
		timeHead, time := "", ""
		if row.Board.RanksByTime() {
			timeHead, time = "Time\t", scores.Time(row.Ticks)+"\t"
		}
		if i == 0 || row.Board != rows[i-1].Board {
			rank = 1
			if i > 0 {
				fmt.Fprintln(table)
			}
			fmt.Fprintf(table, "%s\n#\tName\tScore\t%s\t%sDate\t\n", scores.Printable(row.Board.Caption()), row.Board.LevelHeading(), timeHead)
		}
		verdict := "unverified"
		if row.Verified {
			verdict = "verified"
		}
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%s%s\t  %s\n", rank, scores.Printable(row.Name), row.Score, row.Level, time, scores.Printable(row.Date), verdict)
	}
	return table.Flush()
}
