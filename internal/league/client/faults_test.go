package client

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"upright/internal/daily"
	"upright/internal/league/leaguetest"
	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
)

func TestEachFaultIsAPlainSentence(t *testing.T) {
	web.Transport = nil
	start := func(handler http.HandlerFunc) string {
		s := httptest.NewServer(handler)
		t.Cleanup(s.Close)
		return s.URL
	}
	answers := func(status int) string {
		return start(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
	}
	secure := httptest.NewUnstartedServer(nil)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	league := start(realLeague(t).ServeHTTP)
	cases := map[string]string{
		"The league cannot be reached: that address is not a league.": answers(http.StatusNotFound),
		"its server is not working":                                   answers(http.StatusBadGateway),
		"it has moved":                                                answers(http.StatusMovedPermanently),
		"the connection was lost":                                     start(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
		"certificate is not trusted":                                  secure.URL,
		"with http, not https":                                        strings.Replace(league, "http", "https", 1),
		"has no such table":                                           league,
	}
	closed := httptest.NewServer(nil)
	closed.Close()
	cases["nothing answers at that address"] = closed.URL
	for want, address := range cases {
		_, err := call(t.Context(), address, "/v1/scores?board=pong", nil)
		if got := Explain(err); !strings.Contains(got, want) {
			t.Errorf("want %q: %s", want, got)
		}
	}
	if networkFault(&net.OpError{Op: "dial", Err: &net.DNSError{}}) != errUnknownHost || networkFault(context.DeadlineExceeded) != errSlow { //nolint:errorlint // they must not be wrapped
		t.Error("a name that is unknown, or silence, is not told apart")
	}
}

func TestADaysTableIsFetchedAndASecondTryLeavesTheOutbox(t *testing.T) {
	inBubble(t, realLeague, func(t *testing.T, writer *disk.Writer, _ *atomic.Int32) {
		l := Open(writer, &notice.Queue{}, "data")
		defer l.Close()
		today := daily.DateOf(time.Now())
		first := leaguetest.Try(t, today, 1)
		l.Update(address)
		l.Send("a", first, "ANN")
		l.Send("b", leaguetest.Try(t, today, 2), "ANN")
		synctest.Wait()
		if verdicts := l.Update(address); len(l.files()) > 0 || len(verdicts) != 2 || !strings.Contains(verdicts[1], "only the first try counts") {
			t.Errorf("%v are left after %v", l.files(), verdicts)
		}
		day, dayErr := l.Day(today)
		rows, topErr := l.Top(scores.BoardOf(first.Options))
		if len(day.Tries) != 1 || len(rows) != 1 || day.Tries[0].Entry != rows[0] || rows[0].Score != first.Result.Scores[0] {
			t.Errorf("the day is %v, %v, and its board %v, %v", day, dayErr, rows, topErr)
		}
	})
}
