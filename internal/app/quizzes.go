package app

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"upright/gamestate"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/store/disk"
	"upright/internal/typeface"
)

// SystemFonts finds the fonts of this machine.
func SystemFonts() *typeface.Finder { return typeface.NewFinder(xdg.FontDirs...) }

// quizzesIn looks for questions in the data folder and beside the program, so that a lecturer can hand out one zip.
func quizzesIn(data string, writer *disk.Writer) gamestate.Quizzes {
	folders := []string{data}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	folder, err := filepath.Abs(filepath.Join(data, "results"))
	if err != nil {
		folder = filepath.Join(data, "results")
	}
	return gamestate.Quizzes{
		Shelf: func() []string { return quiz.Shelf(folders...) }, Load: quiz.Load, LoadAs: quiz.LoadAs, Warnings: SystemFonts().Warnings,
		SaveColumns: func(path, columns string) {
			writer.Do("columns of "+path, func() error { return quiz.SaveColumns(writer, path, columns) })
		},
		SaveResult: func(result *results.Result, earlier string) string { return result.Save(writer, folder, earlier) },
	}
}
