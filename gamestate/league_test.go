package gamestate

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/store/disk/disktest"
)

func TestAScoreGoesToTheLeagueUnderItsInitialsAndCanBeWatchedFromThere(t *testing.T) {
	league, _ := leaguetest.NewServer(t, server.UsualLimits())
	web := httptest.NewServer(league)
	defer web.Close()

	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("High Scores")
	withoutTabs := len(r.menu().Items)
	r.choose("Back", "Settings", "League", "Set the address")
	r.expect("text entry")
	r.typeText(web.URL + "/?board=swarm") // as the browser shows it, after the scheme that the field starts with
	r.key(host.KeyEnter)
	r.expect("LEAGUE")
	r.choose("Back", "Back", "Invaders Rapid", "Start Game")
	r.finish()
	unsigned := fmt.Sprint("??? ", r.match().Status().Current().Score)
	r.choose("New Game") // with no initials
	r.finish()
	signed := fmt.Sprint("Z ", r.match().Status().Current().Score)
	r.choose("Enter Initials", "Z", "OK")
	r.until("the outbox empty", func() bool {
		r.writer.Flush()
		files, _ := r.fs.List("data/outbox")
		return len(files) == 0
	})

	r.Scores.Clear() // so that any row is the league's
	r.chooseItem(0)
	r.until("the league's rows", func() bool { return r.offers(signed) && r.offers(unsigned) })
	r.expect("leaderboard")
	if len(r.menu().Items) != withoutTabs+1 {
		t.Error("there are no tabs")
	}
	r.choose(signed)
	r.untilScene("viewer")
	r.choose("Leave")

	web.Close()
	r.chooseItem(0)
	r.chooseItem(0)
	r.until("the failure", func() bool { return r.shows("cannot be reached") })
	r.expectWords("nothing")
	r.photograph("unreachable")
}

func TestTheLeagueTakesPickedQuestionsAndShowsTheWave(t *testing.T) {
	league, _ := leaguetest.NewServer(t, server.UsualLimits())
	serve := func(method, target string, body []byte) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		league.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), method, target, bytes.NewReader(body)))
		return answer
	}
	played := leaguetest.Game(t, "bastion", "", 1, func(o *game.Options) { o.Quiz = game.Quiz{Count: 3, Picked: []int{140, 2, 77}} })
	if answer := serve(http.MethodPost, "/v1/scores?name=ANN", played.Encode()); answer.Code != http.StatusCreated {
		t.Fatal(answer.Body)
	}
	page := serve(http.MethodGet, "/?board=bastion/standard/normal/revision=2/questions=3", nil).Body.String()
	if !strings.Contains(page, "<th>Wave</th>") || !strings.Contains(page, "ANN") {
		t.Error(page)
	}
}
