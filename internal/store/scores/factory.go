package scores

import (
	"embed"
	"fmt"
	"path"
	"slices"
	"strings"

	"upright/internal/replay"
)

// FactoryName is on every factory score. Scripts tell those from a player's by it.
const FactoryName = "CPU"

// factoryGames has the replay of each factory score, since a skilled pilot is too slow
// to play again on request. cmd/mkscores writes them.
//
//go:embed factory
var factoryGames embed.FS

// FactoryFolder is where a board's factory games lie, within this package's folder.
func (b Board) FactoryFolder() string {
	return path.Join("factory", strings.ReplaceAll(string(b), "/", "-"))
}

// FactoryFile is the replay of a factory score, within this package's folder.
func (e Entry) FactoryFile() string {
	return path.Join(e.Board.FactoryFolder(), fmt.Sprintf("%s-%d%s", e.Pilot, e.Seed, replay.Extension))
}

// FactoryGame returns the game behind a factory score.
func FactoryGame(e Entry) (*replay.Replay, error) {
	file, err := factoryGames.Open(e.FactoryFile())
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Decode(file)
}

// IsFactory reports whether a score is built in, whatever an edited file may claim.
func (s *Store) IsFactory(e Entry) bool { return slices.Contains(s.factory[e.Board], e) }
