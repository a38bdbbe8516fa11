package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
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
	select {
	case s.admitted <- struct{}{}:
		defer func() { <-s.admitted }()
	default:
		return refuseForNow(http.StatusServiceUnavailable, "the league is checking too many games: try again shortly")
	}
	file, err := io.ReadAll(io.LimitReader(r.Body, api.MaxBytes+1))
	if err != nil {
		return refuseForNow(http.StatusRequestTimeout, "the replay did not arrive whole within %v", s.limits.Timeout)
	} else if len(file) > api.MaxBytes {
		return errTooLarge
	}
	receipt, err := s.judge(r.Context(), file, name)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if !receipt.Duplicate {
		status = http.StatusCreated
		s.log.Info("score", "id", receipt.ID, "board", receipt.Board, "name", name, "score", receipt.Score)
	}
	sendJSON(w, status, receipt)
	return nil
}

// judge waits its turn even to unpack, since a small file can unpack to a large one.
func (s *Server) judge(ctx context.Context, file []byte, name string) (api.Receipt, error) {
	select {
	case s.playing <- struct{}{}:
		defer func() { <-s.playing }()
	case <-ctx.Done():
		return api.Receipt{}, ctx.Err()
	}
	recording, err := verify(ctx, file)
	if err != nil {
		return api.Receipt{}, err
	}
	receipt, err := s.store.add(ctx, recording, name, time.Now().UTC().Format(time.DateOnly))
	if errors.Is(err, errRemoved) {
		err = refuseForGood(http.StatusGone, err)
	}
	return receipt, err
}

// verify plays a replay, and stops at its first bad hash.
func verify(ctx context.Context, file []byte) (*replay.Replay, error) {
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
	for err == nil && !player.Done() {
		if player.Tick()%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		err = player.Advance()
	}
	if err == nil {
		err = player.Verify()
	}
	if err != nil {
		return nil, refuseForGood(http.StatusUnprocessableEntity, fmt.Errorf("playing the replay does not give its result: %w", err))
	}
	return recording, nil
}
