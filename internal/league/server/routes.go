package server

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"upright/internal/league/api"
	"upright/internal/replay"
)

func asJSON[T any](s *Server, answer func(*sql.Tx, url.Values) (T, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		body, err := read(r.Context(), s.store, func(tx *sql.Tx) (T, error) { return answer(tx, r.URL.Query()) })
		if err == nil {
			sendJSON(w, http.StatusOK, body)
		}
		return err
	}
}

func (s *Server) board(tx *sql.Tx, query url.Values) (api.Page, error) {
	board, boardErr := boardIn(query)
	w, windowErr := windowIn(query)
	if err := cmp.Or(boardErr, windowErr); err != nil {
		return api.Page{}, refuseForGood(http.StatusBadRequest, err)
	}
	return readBoard(tx, board, bestIn(query), w)
}

func (s *Server) day(tx *sql.Tx, query url.Values) (api.Day, error) {
	date, dateErr := dateIn(query, s.Now())
	w, windowErr := windowIn(query)
	if err := cmp.Or(dateErr, windowErr); err != nil {
		return api.Day{}, refuseForGood(http.StatusBadRequest, err)
	}
	return readDay(tx, date, w)
}

func (s *Server) month(tx *sql.Tx, query url.Values) (api.Month, error) {
	first, monthErr := monthIn(query, s.Now())
	w, windowErr := windowIn(query)
	if err := cmp.Or(monthErr, windowErr); err != nil {
		return api.Month{}, refuseForGood(http.StatusBadRequest, err)
	}
	return readMonth(tx, first.Time().Format(monthLayout), w)
}

func (s *Server) player(tx *sql.Tx, query url.Values) (api.Player, error) {
	w, err := windowIn(query)
	if err != nil {
		return api.Player{}, refuseForGood(http.StatusBadRequest, err)
	}
	player, err := readPlayer(tx, strings.TrimSpace(query.Get("name")), s.today().Time().Format(monthLayout), w)
	if err == nil && player.Total == 0 {
		err = refuseForGood(http.StatusNotFound, errors.New("nobody has played under that name"))
	}
	return player, err
}

func (s *Server) records(tx *sql.Tx, _ url.Values) (api.Records, error) {
	entries, err := readRecords(tx, maxRecords)
	return api.Records{Entries: entries}, err
}

func (s *Server) club(tx *sql.Tx, _ url.Values) (api.Club, error) {
	boards, err := readBoards(tx)
	return api.Club{Title: s.Title, Boards: boards}, err
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	s.store.health.recheck(s.store.path)
	_, err := read(r.Context(), s.store, readBoards)
	if s.store.health.damage.Load() != nil {
		return errDamaged
	}
	if err == nil {
		sendJSON(w, http.StatusOK, map[string]string{"status": "ok"})
	}
	return err
}

// fileIn returns the file of the entry that a request's path names.
func (s *Server) fileIn(r *http.Request, table string) (id int64, file []byte, err error) {
	id, _ = strconv.ParseInt(r.PathValue("id"), 10, 64) // no entry has the number 0
	file, err = read(r.Context(), s.store, func(tx *sql.Tx) ([]byte, error) { return fileOf(tx, table, id) })
	if errors.Is(err, errNoEntry) {
		err = refuseForGood(http.StatusNotFound, err)
	}
	return id, file, err
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	id, file, err := s.fileIn(r, "replays")
	if err == nil {
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="league-%d%s"`, id, replay.Extension))
		send(w, http.StatusOK, "application/octet-stream", file)
	}
	return err
}

func (s *Server) picture(w http.ResponseWriter, r *http.Request) error {
	_, file, err := s.fileIn(r, "pictures")
	if err == nil {
		sendLasting(w, "image/png", file)
	}
	return err
}

func send(w http.ResponseWriter, status int, kind string, file []byte) {
	w.Header().Set("Content-Type", kind)
	w.WriteHeader(status)
	_, _ = w.Write(file) // it fails only if the client has gone
}

// sendLasting lets a browser keep a file, so that a page costs a class one request of its allowance.
func sendLasting(w http.ResponseWriter, kind string, file []byte) {
	w.Header().Set("Cache-Control", "max-age=3600")
	send(w, http.StatusOK, kind, file)
}
