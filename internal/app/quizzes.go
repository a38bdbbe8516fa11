package app

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"upright/gamestate"
	"upright/internal/class"
	"upright/internal/host"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/store/disk"
	"upright/internal/typeface"
)

// SystemFonts finds the fonts of this machine.
func SystemFonts() *typeface.Finder { return typeface.NewFinder(xdg.FontDirs...) }

// programFolder is the working one on a system that does not say where the program is.
func programFolder() string {
	program, _ := os.Executable()
	return filepath.Dir(program)
}

// Boot starts on a hand-out's quiz if the program is in one, and else as usual.
func Boot(m *gamestate.Machine) {
	if path, ok := quiz.HandOut(programFolder()); ok {
		m.BootHandOut(path)
	} else {
		m.Boot()
	}
}

// quizzesIn looks for questions in the data folder and beside the program, so that a lecturer can hand out one zip.
func quizzesIn(data string, writer *disk.Writer, platform host.Platform) gamestate.Quizzes {
	folders := []string{data, programFolder()}
	folder := class.ResultsFolder(programFolder(), data)
	return gamestate.Quizzes{
		Shelf: func() []string { return quiz.Shelf(folders...) }, Load: quiz.Load, LoadAs: quiz.LoadAs, Warnings: SystemFonts().Warnings,
		SaveColumns: func(path, columns string) {
			writer.Do("columns of "+path, func() error { return quiz.SaveColumns(writer, path, columns) })
		},
		SaveResult:    func(result *results.Result, earlier string) string { return result.Save(writer, folder, earlier) },
		ResultsFolder: folder, HasResults: func() bool { return class.HasResults(writer, folder) },
		Show: platform.Open,
	}
}
