// Package corpus pins released revisions of the rules with recorded games. One
// archive holds the games of one revision of one rule set.
package corpus

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"upright/gamestate/game"
	"upright/internal/replay"
)

// Game is a recorded game, and the digest of all that it showed a bot.
type Game struct {
	Name       string // of its file
	Replay     *replay.Replay
	Transcript string
}

// NewGame verifies a recording, and notes its transcript.
func NewGame(name string, recording *replay.Replay) (Game, error) {
	transcript, err := transcribe(recording)
	return Game{Name: name, Replay: recording, Transcript: transcript}, err
}

// ArchiveName names the archive of a rule set's revision.
func ArchiveName(title *game.Title, rules *game.RuleSet) string {
	return fmt.Sprintf("%s-%s-r%d.zip", title.ID, rules.ID, rules.Revision)
}

// Write stores each game as a replay file, with its transcript as the comment.
func Write(out io.Writer, games []Game) error {
	archive := zip.NewWriter(out)
	for _, g := range games {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: g.Name, Comment: g.Transcript})
		if err != nil {
			return err
		}
		if _, err := file.Write(g.Replay.Encode()); err != nil {
			return err
		}
	}
	return archive.Close()
}

// Read returns the games in an archive.
func Read(path string) ([]Game, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	var games []Game
	for _, entry := range archive.File {
		file, err := entry.Open()
		if err != nil {
			return nil, err
		}
		recording, err := replay.Decode(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name, err)
		}
		games = append(games, Game{Name: entry.Name, Replay: recording, Transcript: entry.Comment})
	}
	return games, nil
}

// Check fails unless the game plays as it did when it was recorded.
func (g Game) Check() error {
	transcript, err := transcribe(g.Replay)
	if err != nil {
		return err
	}
	if transcript != g.Transcript {
		return errors.New("the hashes agree, but its cues, its report or what `sim` prints has changed")
	}
	return checkAutopilot(g.Replay)
}

// transcribe verifies a replay, and digests what no hash covers: the cues of every
// tick, what a bot sees twice a second, and the report.
func transcribe(recording *replay.Replay) (string, error) {
	player, err := replay.NewPlayer(recording)
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	encoder := json.NewEncoder(digest)
	for !player.Done() {
		if err := player.Advance(); err != nil {
			return "", err
		}
		for _, cue := range player.Cues() {
			fmt.Fprintln(digest, player.Tick(), cue.Name)
		}
		if player.Tick()%(game.TicksPerSecond/2) != 0 && !player.Done() {
			continue
		}
		status := player.Status()
		if err := encoder.Encode([]any{status.Current(), status.Active, status.Won, player.Observe()}); err != nil {
			return "", err
		}
	}
	for _, figure := range player.Report(0) {
		fmt.Fprintln(digest, figure.Value)
	}
	return fmt.Sprintf("%.16x", digest.Sum(nil)), player.Verify()
}

// checkAutopilot holds the pilot to its recorded game, because
// `sim --autopilot` has it play again from a seed.
func checkAutopilot(recording *replay.Replay) error {
	if !recording.Options.Autopilot {
		return nil
	}
	player, err := replay.NewPlayer(recording)
	if err != nil {
		return err
	}
	pilot := player.Autopilot(recording.Options.Seed)
	for _, run := range recording.Runs {
		for range run.Ticks {
			if pilot.Next() != run.Input {
				return fmt.Errorf("the autopilot plays differently at tick %d", player.Tick()+1)
			}
			player.Step(run.Input)
		}
	}
	return nil
}
