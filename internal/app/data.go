package app

import (
	"fmt"
	"path/filepath"

	"github.com/adrg/xdg"

	"upright/internal/league/client"
	"upright/internal/notice"
	"upright/internal/store/days"
	"upright/internal/store/disk"
	"upright/internal/store/ledger"
	"upright/internal/store/medals"
	"upright/internal/store/recall"
	"upright/internal/store/resume"
	"upright/internal/store/roll"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/store/stars"
	"upright/internal/store/trials"
	"upright/internal/textfile"
)

// Folders says where a player's files are.
type Folders struct{ Config, Data string }

// FindFolders returns the one folder that was asked for, or else the usual two.
func FindFolders(chosen string) Folders {
	if chosen != "" {
		return Folders{chosen, chosen}
	}
	return Folders{filepath.Join(xdg.ConfigHome, "upright"), filepath.Join(xdg.DataHome, "upright")}
}

// stores is all that the cabinet keeps on disk.
type stores struct {
	writer     *disk.Writer
	notices    *notice.Queue
	settings   *settings.Store
	scores     *scores.Store
	unfinished *resume.Store
	ledger     *ledger.Store
	trials     *trials.Store
	stars      *stars.Store
	recall     *recall.Store
	roll       *roll.Store
	medals     *medals.Store
	days       *days.Store
	league     *client.League
}

func openStores(folders Folders, factoryScores []byte, cabinet bool) (*stores, error) {
	s := &stores{notices: &notice.Queue{}}
	s.writer = disk.NewWriter(disk.OS{}, s.notices)
	var err error
	s.scores, err = scores.Open(s.writer, s.notices, folders.Data, factoryScores)
	if err != nil {
		s.writer.Close()
		return nil, err
	}
	s.scores.Mend()
	s.settings = settings.Open(s.writer, s.notices, folders.Config)
	s.settings.Mend()
	s.unfinished = resume.Open(s.writer, s.notices, resume.Folder(folders.Data, cabinet))
	s.ledger = ledger.Open(s.writer, s.notices, folders.Data)
	s.ledger.Mend()
	s.trials = trials.Open(s.writer, s.notices, folders.Data)
	s.trials.Mend()
	s.stars = stars.Open(s.writer, s.notices, folders.Data)
	s.stars.Mend()
	s.recall = recall.Open(s.writer, s.notices, folders.Data)
	s.recall.Mend()
	s.roll = roll.Open(s.writer, s.notices, folders.Data)
	s.roll.Mend()
	s.medals = medals.Open(s.writer, s.notices, folders.Data, s.scores)
	s.medals.Mend()
	s.days = days.Open(s.writer, s.notices, folders.Data)
	s.days.Mend()
	s.league = client.Open(s.writer, s.notices, folders.Data)
	return s, nil
}

// close finishes the writing, and passes on what there was no frame left to say.
func (s *stores) close(warn func(string)) {
	s.league.Close()
	s.writer.Close()
	s.unfinished.Close()
	for _, text := range s.notices.Take() {
		warn(text)
	}
}

// PadMappings returns the text of the player's gamecontrollerdb.txt, or "".
func (f Folders) PadMappings(warn func(string)) string {
	const name, maxBytes = "gamecontrollerdb.txt", 8 << 20
	file, err := disk.Read(disk.OS{}, filepath.Join(f.Config, name), maxBytes)
	if err != nil && !disk.Missing(err) {
		warn(fmt.Sprintf("%s is not used: %v", name, err))
	}
	return string(textfile.Decode(file))
}
