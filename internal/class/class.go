// Package class is the folders that a class's results are in: the one that a game
// saves to, and the one that a lecturer has gathered them in.
package class

import (
	"os"
	"path/filepath"
	"slices"

	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/store/disk"
)

// ResultsFolder is beside a hand-out's program, where a student will look for it. Without a
// hand-out, or if that cannot be written to, it is in the data folder.
func ResultsFolder(programFolder, dataFolder string) string {
	folder := filepath.Join(dataFolder, "results")
	beside := filepath.Join(programFolder, "results")
	if _, handOut := quiz.HandOut(programFolder); handOut && isWritable(beside) {
		folder = beside
	}
	if absolute, err := filepath.Abs(folder); err == nil {
		return absolute
	}
	return folder
}

// isWritable tries, since permissions do not tell of a locked stick or a network share.
func isWritable(folder string) bool {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return false
	}
	probe, err := os.CreateTemp(folder, ".probe")
	if err != nil {
		return false
	}
	_ = probe.Close() // it is empty
	return os.Remove(probe.Name()) == nil
}

// HasResults reports whether a game has saved one in a folder.
func HasResults(fsys disk.FS, folder string) bool {
	names, _ := fsys.List(folder) // no folder, no results
	return slices.ContainsFunc(names, func(name string) bool { return filepath.Ext(name) == ".csv" })
}

// Summary is what came of summing up a folder.
type Summary struct {
	Students, Games int
	Notices         []string
	// Page is the path of the report, or "" if none was written.
	Page string
	// Err is nil for a folder that just has no results.
	Err error
}

// SumUp reads the results in a folder and below it, and writes their report there. It may take long.
func SumUp(folder string) (s Summary) {
	if _, err := os.ReadDir(folder); err != nil {
		return Summary{Err: err}
	}
	report, err := results.Summarize(folder)
	s.Students, s.Games = report.Counts()
	s.Notices = report.Notices
	if s.Games == 0 {
		return s
	}
	page := filepath.Join(folder, results.PageName)
	if err == nil {
		err = disk.Replace(disk.OS{}, page, report.HTML())
	}
	if err == nil {
		s.Page = page
	}
	s.Err = err
	return s
}
