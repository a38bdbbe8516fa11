package server

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"upright/internal/league/picture"
	"upright/internal/replay"
)

const (
	maxPictures     = 2000
	maxPictureBytes = 256 << 10
	// pictureRest follows each round of drawing, so that a run of records costs one picture.
	pictureRest = 2 * time.Second
)

// wantPictures has DrawPictures run soon, if the server is serving.
func (s *Server) wantPictures() {
	select {
	case s.newLeader <- struct{}{}:
	default:
	}
}

// keepHouse does the work that no request waits for. It also looks each minute, for what the operator has done.
func (s *Server) keepHouse(ctx context.Context) {
	for ctx.Err() == nil {
		s.store.health.recheck(s.store.path)
		if found := s.store.health.damage.Load(); found != nil {
			s.log.Error("the database is no longer served", "error", found)
			return
		}
		if err := s.DrawPictures(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("failure", "error", err)
		}
		wait(ctx, pictureRest, nil)
		wait(ctx, time.Minute, s.newLeader)
	}
}

func wait(ctx context.Context, longest time.Duration, wake <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(longest):
	}
}

// DrawPictures gives the top game of each board its picture, and drops those of other games.
// Serve does so in the background. No request draws one.
func (s *Server) DrawPictures(ctx context.Context) error {
	wanted, err := read(ctx, s.store, func(tx *sql.Tx) ([]int64, error) {
		return collect(tx, scanValue[int64], `SELECT (SELECT id FROM entries WHERE board = boards.name ORDER BY `+byScore.forward+` LIMIT 1)
			FROM boards WHERE total > 0 ORDER BY day != '', day DESC, total DESC, name LIMIT ?`, maxPictures)
	})
	if err != nil {
		return err
	}
	drawn, err := read(ctx, s.store, func(tx *sql.Tx) ([]int64, error) { return collect(tx, scanValue[int64], "SELECT id FROM pictures") })
	if err != nil {
		return err
	}
	for _, id := range wanted {
		if err == nil && !slices.Contains(drawn, id) {
			err = s.addPicture(ctx, id)
		}
	}
	for _, id := range drawn {
		if err == nil && !slices.Contains(wanted, id) {
			err = s.store.execute(ctx, "DELETE FROM pictures WHERE id = ?", id)
		}
	}
	return err
}

// addPicture stores an empty file for a game that cannot be drawn, so that it is tried only once.
func (s *Server) addPicture(ctx context.Context, id int64) error {
	file, err := read(ctx, s.store, func(tx *sql.Tx) ([]byte, error) { return fileOf(tx, "replays", id) })
	if err != nil && !errors.Is(err, errNoEntry) {
		return err
	}
	png, err := draw(ctx, file)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		s.log.Warn("no picture", "id", id, "error", err)
	}
	return s.store.execute(ctx, "INSERT OR REPLACE INTO pictures SELECT id, coalesce(?, x'') FROM entries WHERE id = ?", png, id)
}

func draw(ctx context.Context, file []byte) (png []byte, err error) {
	// A fault in a game's drawing must not stop the league at every start.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("drawing failed: %v", fault)
		}
	}()
	recording, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	png, err = picture.Of(ctx, recording)
	if len(png) > maxPictureBytes {
		return nil, errors.New("it is too large")
	}
	return png, err
}

func (s *Store) execute(ctx context.Context, statement string, args ...any) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// pictureOf returns the path of an entry's picture, or "" if it has none.
func pictureOf(tx *sql.Tx, id int64) (string, error) {
	if size, err := count(tx, "SELECT length(file) FROM pictures WHERE id = ?", id); size == 0 {
		return "", err
	}
	return fmt.Sprintf("/v1/pictures/%d", id), nil
}
