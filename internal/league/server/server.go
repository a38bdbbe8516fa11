// Package server is the league: a score table that ranks a game only after playing it.
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"strconv"
	"strings"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

// Limits protects the server from its clients.
type Limits struct {
	Timeout    time.Duration // of one request
	PerMinute  int           // requests from one address; 0 is no limit
	Verifiers  int           // games that are played at once
	Queue      int           // further games that may be arriving, or waiting their turn
	TrustProxy bool          // take the address from X-Forwarded-For
}

// UsualLimits suits a class behind one address.
func UsualLimits() Limits {
	return Limits{Timeout: 20 * time.Second, PerMinute: 600, Verifiers: runtime.GOMAXPROCS(0), Queue: 64}
}

// Server answers the league's requests.
type Server struct {
	store    *Store
	limits   Limits
	log      *slog.Logger
	routes   *http.ServeMux
	visitors visitors
	// A token in each is a game that has been let in, and one that is being played.
	admitted, playing chan struct{}
}

// New returns a server on a store.
func New(store *Store, limits Limits, log *slog.Logger) *Server {
	s := &Server{
		store: store, limits: limits, log: log, routes: http.NewServeMux(),
		admitted: make(chan struct{}, limits.Verifiers+limits.Queue), playing: make(chan struct{}, limits.Verifiers),
	}
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request) error{
		"POST /v1/scores": s.submit, "GET /v1/scores": s.list, "GET /v1/replays/{id}": s.download, "GET /healthz": s.health,
		"GET /{$}": s.webPage, "GET /style.css": serveFile("text/css", style), "GET /logo.png": serveFile("image/png", logo),
	} {
		s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := handle(w, r); err != nil {
				s.refuse(w, err)
			}
		})
	}
	return s
}

// Serve answers until the context ends, and then finishes the requests that it has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const grace = 5 * time.Second // to send the refusal of a request that has run out of time
	web := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError), MaxHeaderBytes: 16 << 10, IdleTimeout: time.Minute,
		ReadHeaderTimeout: min(s.limits.Timeout, grace), ReadTimeout: s.limits.Timeout, WriteTimeout: s.limits.Timeout + grace,
	}
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
		ctx, cancel := context.WithTimeout(context.Background(), s.limits.Timeout+grace)
		defer cancel()
		return web.Shutdown(ctx)
	}
}

// answer remembers how a request was answered, for the log.
type answer struct {
	http.ResponseWriter
	status int
}

func (a *answer) WriteHeader(status int) {
	a.status = status
	a.ResponseWriter.WriteHeader(status)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began, from, a := time.Now(), s.addressOf(r), &answer{w, http.StatusOK}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'")
	if s.visitors.allow(from, s.limits.PerMinute, began) {
		ctx, cancel := context.WithTimeout(r.Context(), s.limits.Timeout)
		defer cancel()
		s.routes.ServeHTTP(a, r.WithContext(ctx))
	} else {
		w.Header().Set("Retry-After", strconv.Itoa(1+59/s.limits.PerMinute))
		s.refuse(a, refuseForNow(http.StatusTooManyRequests, "more than %d requests a minute from your address: try again shortly", s.limits.PerMinute))
	}
	s.log.Info("request", "method", r.Method, "path", r.URL.Path, "status", a.status, "from", from, "ms", time.Since(began).Milliseconds())
}

// refuseForGood refuses a request that can never succeed.
func refuseForGood(status int, cause error) error {
	return &api.Refusal{Status: status, Reason: cause.Error(), Final: true}
}

// refuseForNow refuses a request that may succeed another time.
func refuseForNow(status int, format string, args ...any) error {
	return &api.Refusal{Status: status, Reason: fmt.Sprintf(format, args...)}
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	refusal, deliberate := errors.AsType[*api.Refusal](err)
	switch {
	case deliberate:
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		refusal = &api.Refusal{Status: http.StatusServiceUnavailable, Reason: fmt.Sprintf("the request took more than %v: try again later", s.limits.Timeout)}
	default:
		s.log.Error("failure", "error", err)
		refusal = &api.Refusal{Status: http.StatusInternalServerError, Reason: "the league has a fault: try again later"}
	}
	if refusal.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "2")
	}
	sendJSON(w, refusal.Status, refusal)
}

func sendJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	_, err := s.store.boards(r.Context())
	if err == nil {
		sendJSON(w, http.StatusOK, map[string]string{"status": "ok"})
	}
	return err
}

func (s *Server) list(w http.ResponseWriter, r *http.Request) error {
	page, err := s.pageFor(r.Context(), r.URL.Query())
	if err == nil {
		sendJSON(w, http.StatusOK, page)
	}
	return err
}

func (s *Server) pageFor(ctx context.Context, query url.Values) (api.Page, error) {
	const usualSize, maxSize, maxPage = 25, 100, 100_000_000
	number := func(name string, usual, most int) (int, error) {
		n, err := strconv.Atoi(cmp.Or(query.Get(name), strconv.Itoa(usual)))
		if err != nil || n < 1 || n > most {
			return 0, fmt.Errorf("%s is a number from 1 to %d", name, most)
		}
		return n, nil
	}
	board, boardErr := boardIn(query)
	page, pageErr := number("page", 1, maxPage)
	size, sizeErr := number("per_page", usualSize, maxSize)
	if err := cmp.Or(boardErr, pageErr, sizeErr); err != nil {
		return api.Page{}, refuseForGood(http.StatusBadRequest, err)
	}
	return s.store.page(ctx, board, page, size)
}

// boardIn takes a board's whole name, or else the game, rules, revision and difficulty of a standard one.
func boardIn(query url.Values) (scores.Board, error) {
	if query.Has("board") {
		return namedBoard(scores.Board(query.Get("board")))
	}
	title, rules, err := catalog.Find(query.Get("game"), query.Get("rules"))
	if err != nil {
		return "", err
	}
	options := game.Defaults(title, rules)
	options.Difficulty = cmp.Or(game.Difficulty(query.Get("difficulty")), game.Normal)
	// With no revision given, the answer stays what it was before there was a second.
	options.Revision, err = catalog.ParseRevision(title, rules, cmp.Or(query.Get("revision"), "1"))
	if err != nil {
		return "", err
	}
	return scores.BoardOf(options), rules.Check(options)
}

// namedBoard fills in the rules and difficulty that a name leaves out. The board of a
// revision that this league does not know is only empty.
func namedBoard(name scores.Board) (scores.Board, error) {
	id, rulesID, difficulty, apart := name.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return "", err
	}
	options := game.Defaults(title, rules.At(name.Revision()))
	options.Difficulty = cmp.Or(difficulty, game.Normal)
	parts := append([]string{title.ID, rules.ID, string(options.Difficulty)}, apart...)
	return scores.Board(strings.Join(parts, "/")), rules.Check(options)
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64) // no entry has the number 0
	file, err := s.store.replay(r.Context(), id)
	if errors.Is(err, errNoEntry) {
		return refuseForGood(http.StatusNotFound, err)
	} else if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="league-%d%s"`, id, replay.Extension))
	return serveFile("application/octet-stream", file)(w, r)
}

func serveFile(kind string, file []byte) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Content-Type", kind)
		_, _ = w.Write(file) // it fails only if the client has gone
		return nil
	}
}
