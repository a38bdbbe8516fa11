// Command mkscores has the skilled pilots earn the factory tables: highscores.json, and
// the replay of each row. It plays the boards that have no table, and those that are
// named. A name is a board, its first parts such as swarm or drift/endless, or all.
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"upright/internal/store/scores"
)

func main() {
	if err := run(".", scores.StandardBoards(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "mkscores:", err)
		os.Exit(1)
	}
}

// run saves each board as it is done, so that little is lost if it is stopped.
func run(root string, boards []scores.Board, names []string, out io.Writer) error {
	for _, name := range names {
		if !slices.ContainsFunc(boards, func(b scores.Board) bool { return covers(name, b) }) {
			return fmt.Errorf("no standard board is named %q: try a game, such as swarm, or all", name)
		}
	}
	f, err := openFactory(root)
	if err != nil {
		return err
	}
	if err := f.keepOnly(boards); err != nil {
		return err
	}
	for _, board := range boards {
		named := slices.ContainsFunc(names, func(name string) bool { return covers(name, board) })
		if !named && f.isFull(board) {
			continue
		}
		rows, err := earn(board)
		if err != nil {
			return fmt.Errorf("%s: %w", board, err)
		}
		if err := f.put(board, rows); err != nil {
			return err
		}
		fmt.Fprintf(out, "%s: %d to %d\n", board, rows[len(rows)-1].Score, rows[0].Score)
	}
	return nil
}

func covers(name string, board scores.Board) bool {
	return name == "all" || strings.HasPrefix(string(board)+"/", name+"/")
}

func earn(board scores.Board) ([]played, error) {
	games, err := playAll(board)
	if err != nil {
		return nil, err
	}
	return ladder(games)
}
