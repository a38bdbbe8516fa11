package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/replay"
)

var errTooLarge = refuseForGood(http.StatusRequestEntityTooLarge, errors.New("the replay is larger than 1 MB"))

func (s *Server) submit(w http.ResponseWriter, r *http.Request) error {
	name := strings.TrimSpace(r.URL.Query().Get("name"))
	if err := api.CheckName(name); err != nil {
		return refuseForGood(http.StatusBadRequest, err)
	}
	if r.ContentLength > api.MaxBytes {
		return errTooLarge
	}
	from := s.addressOf(r)
	file, err := s.uploads.receive(w, r, from)
	if err != nil {
		w.Header().Set("Connection", "close")
		return refuseForNow(http.StatusRequestTimeout, "the replay did not arrive whole in time")
	} else if len(file) > api.MaxBytes {
		return errTooLarge
	}
	// It waits its turn even to be unpacked, since a small file can unpack to a large one.
	var receipt api.Receipt
	err = s.queue.run(r.Context(), from, func() (err error) {
		receipt, err = s.judge(r.Context(), file, name)
		return err
	})
	if errors.Is(err, errRemoved) {
		return refuseForGood(http.StatusGone, err)
	} else if err != nil {
		return err
	}
	receipt.Rank, err = read(r.Context(), s.store, func(tx *sql.Tx) (int, error) { return rankOf(tx, receipt.Entry) })
	if err != nil {
		return err
	}
	status := http.StatusOK
	if !receipt.Duplicate {
		status = http.StatusCreated
		s.log.Info("score", "id", receipt.ID, "board", receipt.Board, "name", name, "score", receipt.Score)
		if receipt.Rank == 1 {
			s.wantPictures()
		}
	}
	sendJSON(w, status, receipt)
	return nil
}

// judge keeps account of the time that a file wastes.
func (s *Server) judge(ctx context.Context, file []byte, name string) (api.Receipt, error) {
	sum := sha256.Sum256(file)
	if s.overruns.spent(sum, s.Now()) >= timeoutsEach*s.limits.Timeout {
		return api.Receipt{}, refuseForNow(http.StatusUnprocessableEntity,
			"this game takes over %v to check: it is tried again in a day, or once the league's timeout is raised", s.limits.Timeout)
	}
	began := time.Now()
	receipt, err := s.enter(ctx, file, name)
	if err != nil && ctx.Err() != nil {
		s.overruns.add(sum, time.Since(began), s.Now())
	}
	return receipt, err
}

// enter plays a game only when nothing cheaper gives the answer. What a file claims can get it
// refused, but nothing is stored on a claim, so a forgery cannot harm the true game.
func (s *Server) enter(ctx context.Context, file []byte, name string) (api.Receipt, error) {
	player, err := load(file)
	if err != nil {
		return api.Receipt{}, err
	}
	recording := player.Replay
	earlier, err := read(ctx, s.store, func(tx *sql.Tx) (*api.Entry, error) { return s.screen(tx, recording, file, name) })
	if err != nil {
		return api.Receipt{}, err
	}
	if earlier != nil {
		return api.Receipt{Entry: *earlier, Duplicate: true}, nil
	}
	if err := verify(ctx, player); err != nil {
		return api.Receipt{}, err
	}
	file, err = fileToKeep(ctx, recording, file)
	if err != nil {
		return api.Receipt{}, err
	}
	return s.store.add(ctx, recording, file, name, s.today().String())
}

func load(file []byte) (*replay.Player, error) {
	recording, err := replay.Decode(bytes.NewReader(file))
	var player *replay.Player
	if err == nil {
		player, err = replay.NewPlayer(recording)
	}
	if errors.Is(err, game.ErrTooNew) {
		return nil, refuseForNow(http.StatusUnprocessableEntity, "this league must be upgraded first: %v", err)
	} else if err != nil {
		return nil, refuseForGood(http.StatusBadRequest, err)
	}
	if err := api.Eligible(recording); err != nil {
		return nil, refuseForGood(http.StatusUnprocessableEntity, err)
	}
	return player, nil
}

// screen returns the entry of this very recording, or a refusal, or neither if it must be played.
func (s *Server) screen(tx *sql.Tx, r *replay.Replay, file []byte, name string) (*api.Entry, error) {
	entry, err := entryOf(tx, r)
	if errors.Is(err, errNoEntry) {
		if err := checkOpen(r.Options.Daily, s.Now()); err != nil {
			return nil, err
		}
		return nil, checkFirstTry(tx, r.Options.Daily, name)
	} else if err != nil {
		return nil, err
	}
	stored, err := fileOf(tx, "replays", entry.ID)
	if err == nil && (bytes.Equal(stored, file) || holds(stored, r)) {
		return &entry, nil
	}
	return nil, nil
}

// holds reports whether a file is of this recording, however it is packed.
func holds(file []byte, r *replay.Replay) bool {
	other, err := replay.Decode(bytes.NewReader(file))
	return err == nil && slices.Equal(other.Runs, r.Runs) && slices.Equal(other.Checks, r.Checks) &&
		reflect.DeepEqual(other.Options, r.Options) && reflect.DeepEqual(other.Result, r.Result)
}

// verify plays a replay, and stops at its first bad hash.
func verify(ctx context.Context, player *replay.Player) (err error) {
	for err == nil && !player.Done() {
		if player.Tick()%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		err = player.Advance()
	}
	if err == nil {
		err = player.Verify()
	}
	if err != nil {
		return refuseForGood(http.StatusUnprocessableEntity, fmt.Errorf("playing the replay does not give its result: %w", err))
	}
	return nil
}
