package client

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

const address = "http://league.test"

// handlerTransport stands in for the network, so that the tests can run on a fake clock.
type handlerTransport struct{ http.Handler }

func (h handlerTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	h.ServeHTTP(answer, r)
	return answer.Result(), r.Context().Err()
}

// inBubble gives a test a disk, and a count of the requests that reach a handler.
func inBubble(t *testing.T, handler func(*testing.T) http.Handler, test func(*testing.T, *disk.Writer, *atomic.Int32)) {
	synctest.Test(t, func(t *testing.T) {
		var requests atomic.Int32
		h := handler(t)
		web.Transport = handlerTransport{http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			h.ServeHTTP(w, r)
		})}
		writer := disk.NewWriter(disktest.New(), &notice.Queue{})
		defer writer.Close()
		test(t, writer, &requests)
	})
}

func realLeague(t *testing.T) http.Handler {
	s, _ := leaguetest.NewServer(t, server.UsualLimits())
	return s
}

func TestScoreWaitsForAnAddressAndANameAndSurvivesARestart(t *testing.T) {
	inBubble(t, realLeague, func(t *testing.T, writer *disk.Writer, requests *atomic.Int32) {
		one, two := leaguetest.Game(t, "invaders", "rapid", 1), leaguetest.Game(t, "invaders", "rapid", 2)
		l := Open(writer, &notice.Queue{}, "data")
		l.Hold("one", one)
		time.Sleep(time.Hour)
		if l.Takes(one) {
			t.Error("it takes games while it is off")
		}
		l.Update(address)
		l.Hold("two", two)
		time.Sleep(time.Hour)
		if requests.Load() > 0 {
			t.Fatal("it sent a score that had no name yet")
		}
		l.Send("two", two, "A&B")
		synctest.Wait()
		l.Close()

		l = Open(writer, &notice.Queue{}, "data")
		defer l.Close()
		l.Update(address)
		synctest.Wait()
		rows, err := l.Top(scores.BoardOf(one.Options))
		if names := fmt.Sprint(rows); err != nil || !strings.Contains(names, "A&B") || !strings.Contains(names, scores.NoName) || len(l.files()) > 0 {
			t.Fatalf("%v, %v, with %v left", rows, err, l.files())
		}
		if watched, err := l.Replay(rows[0].ID); err != nil || watched.Verify() != nil {
			t.Errorf("its replay gives %v", err)
		}
	})
}

func TestABrokenServerCostsNoScoreAndIsAskedLessAndLess(t *testing.T) {
	for name, broken := range map[string]http.HandlerFunc{
		"a login page": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Welcome") },
		"another API": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error": "bad request"}`, http.StatusBadRequest)
		},
		"not found":  http.NotFound,
		"a redirect": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/elsewhere", http.StatusFound) },
		"silence":    func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		var mended atomic.Bool
		handler := func(t *testing.T) http.Handler {
			working := realLeague(t)
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				map[bool]http.Handler{false: broken, true: working}[mended.Load()].ServeHTTP(w, r)
			})
		}
		inBubble(t, handler, func(t *testing.T, writer *disk.Writer, requests *atomic.Int32) {
			l := Open(writer, &notice.Queue{}, "data")
			defer l.Close()
			l.Update(address)
			l.Send("one", leaguetest.Game(t, "invaders", "rapid", 1), "ABC")
			time.Sleep(time.Hour)
			if len(l.files()) != 1 || requests.Load() < 8 || requests.Load() > 16 || !strings.HasPrefix(l.State(), "1 waiting") {
				t.Errorf("%s: %d requests, and %q", name, requests.Load(), l.State())
			}
			mended.Store(true)
			time.Sleep(2 * lastBackoff)
			if len(l.files()) != 0 || !strings.Contains(fmt.Sprint(l.Update(address)), "rank 1") {
				t.Errorf("%s: it was not sent in the end", name)
			}
		})
	}
}

func TestOnlyAScoreThatIsRefusedForGoodIsDropped(t *testing.T) {
	inBubble(t, realLeague, func(t *testing.T, writer *disk.Writer, _ *atomic.Int32) {
		l := Open(writer, &notice.Queue{}, "data")
		defer l.Close()
		forged, newer := leaguetest.Game(t, "invaders", "rapid", 1), leaguetest.Game(t, "invaders", "rapid", 2)
		forged.Result.Scores[0]++
		newer.Options.Revision++
		l.Send("a-newer", newer, "ABC")
		l.Send("b-forged", forged, "ABC")
		synctest.Wait()
		l.Update(address)
		synctest.Wait()
		if notices := fmt.Sprint(l.Update(address)); fmt.Sprint(l.files()) != "[a-newer.json]" || !strings.Contains(notices, "refused") {
			t.Errorf("%v are left after %s", l.files(), notices)
		}
	})
}
