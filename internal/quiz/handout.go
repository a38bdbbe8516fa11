package quiz

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"upright/gamestate/game"
	"upright/internal/store/disk"
)

// MarkerName is the file that makes a program's folder a hand-out. It is not hidden, so
// that it is zipped and copied with the rest.
const MarkerName = "handout.json"

// ShelfName is the folder that question files are looked for in.
const ShelfName = "quizzes"

const (
	markerFormat   = 1
	maxMarkerBytes = 1 << 20
)

// Marker is what a hand-out says of itself.
type Marker struct {
	Format int    `json:"format"`
	Quiz   string `json:"quiz"` // a name in the quizzes folder
	// Files are those that were packed, with slashes. Packing again replaces them and no others.
	Files []string `json:"files"`
}

// ReadMarker reads the marker of a hand-out.
func ReadMarker(folder string) (m Marker, err error) {
	path := filepath.Join(folder, MarkerName)
	file, err := disk.Read(disk.OS{}, path, maxMarkerBytes)
	if err != nil {
		return m, err
	}
	if err := disk.Unmarshal(file, &m); err != nil {
		return m, fmt.Errorf("%s: %w", path, err)
	}
	switch {
	case m.Format > markerFormat:
		return m, fmt.Errorf("%s %w", path, game.ErrTooNew)
	case m.Format < 1 || !filepath.IsLocal(m.Quiz):
		return m, fmt.Errorf("%s names no quiz", path)
	}
	return m, nil
}

// EncodeMarker returns the marker of a hand-out.
func EncodeMarker(quiz string, files []string) []byte {
	file, _ := json.MarshalIndent(Marker{markerFormat, quiz, files}, "", "  ") // plain values always marshal
	return append(file, '\n')
}

// HandOut returns the question file that a hand-out in the program's folder opens on. It
// is spelled as Shelf spells it.
func HandOut(folder string) (path string, ok bool) {
	marker, err := ReadMarker(folder)
	if err != nil {
		return "", false
	}
	path = filepath.Join(folder, ShelfName, marker.Quiz)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	return path, true
}
