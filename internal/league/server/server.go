// Package server is the league: a score table that ranks a game only after playing it.
package server

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strconv"
	"sync"
	"time"

	"upright/internal/daily"
	"upright/internal/league/api"
)

// Limits protects the server from its clients.
type Limits struct {
	Timeout    time.Duration // of one request
	PerMinute  int           // requests from one address; 0 is no limit
	Verifiers  int           // games that are played at once
	Queue      int           // further games that may wait their turn
	TrustProxy bool          // take the address from X-Forwarded-For
}

// UsualLimits suits a class behind one address.
func UsualLimits() Limits {
	return Limits{Timeout: 20 * time.Second, PerMinute: 600, Verifiers: runtime.GOMAXPROCS(0), Queue: 64}
}

// Server answers the league's requests. Set its exported fields before the first.
type Server struct {
	// Title is the club's name, if it has one.
	Title string
	// Now gives the date of a score, and decides which daily challenges are open.
	Now func() time.Time

	store     *Store
	limits    Limits
	log       *slog.Logger
	routes    *http.ServeMux
	visitors  visitors
	uploads   uploads
	queue     *queue
	overruns  overruns
	newLeader chan struct{}
}

// handler leaves it to its caller to answer an error.
type handler func(http.ResponseWriter, *http.Request) error

// New returns a server on a store.
func New(store *Store, limits Limits, log *slog.Logger) *Server {
	s := &Server{
		Now: time.Now, store: store, limits: limits, log: log, routes: http.NewServeMux(),
		queue: newQueue(limits), newLeader: make(chan struct{}, 1),
	}
	// api.ParseAddress knows these paths too.
	for pattern, handle := range map[string]handler{
		"POST /v1/scores":       s.submit,
		"GET /v1/scores":        asJSON(s, s.board),
		"GET /v1/daily":         asJSON(s, s.day),
		"GET /v1/month":         asJSON(s, s.month),
		"GET /v1/player":        asJSON(s, s.player),
		"GET /v1/records":       asJSON(s, s.records),
		"GET /v1/club":          asJSON(s, s.club),
		"GET /v1/replays/{id}":  s.download,
		"GET /v1/pictures/{id}": s.picture,
		"GET /healthz":          s.health,
		"GET /{$}":              s.asPage(s.frontOrBoardPage),
		"GET /daily":            s.asPage(s.dayPage),
		"GET /month":            s.asPage(s.monthPage),
		"GET /player":           s.asPage(s.playerPage),
		"GET /records":          s.asPage(s.recordsPage),
		"GET /style.css":        serveStyle,
		"GET /logo.png":         serveLogo,
		"GET /marquees/{game}":  serveMarquee,
	} {
		s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if store.health.damage.Load() != nil {
				s.refuse(w, errDamaged)
			} else if err := handle(w, r); err != nil {
				s.refuse(w, err)
			}
		})
	}
	return s
}

func (s *Server) today() daily.Date { return daily.DateOf(s.Now()) }

// Serve answers until the context ends, and then finishes the requests that it has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const grace = 5 * time.Second // to send the refusal of a request that has run out of time
	web := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError), MaxHeaderBytes: 16 << 10, IdleTimeout: time.Minute,
		ReadHeaderTimeout: min(s.limits.Timeout, grace), ReadTimeout: s.limits.Timeout, WriteTimeout: s.limits.Timeout + grace,
	}
	var housekeeper sync.WaitGroup
	defer housekeeper.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	housekeeper.Go(func() { s.keepHouse(ctx) })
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

// Unwrap lets an http.ResponseController reach the connection.
func (a *answer) Unwrap() http.ResponseWriter { return a.ResponseWriter }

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

// errDamaged is not final, so the games wait in their outboxes until the league is mended.
var errDamaged = refuseForNow(http.StatusServiceUnavailable, `the league's database is damaged: its operator must stop it and run "upright-league restore"`)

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
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled), errors.Is(err, sql.ErrTxDone):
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
