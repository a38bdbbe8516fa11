package gamestate

import (
	"net/http/httptest"
	"testing"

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
	r.expect("textEntry")
	for _, letter := range web.Listener.Addr().String() {
		r.mapper.Feed(host.Event{Kind: host.Typed, Code: int(letter)})
		r.wait(1)
	}
	r.key(host.KeyEnter)
	r.expect("page")
	r.choose("Back", "Back", "Invaders Rapid", "Start Game")
	r.finish()
	r.choose("New Game") // with no initials
	r.finish()
	r.choose("Enter Initials", "Z", "OK")
	r.until("the outbox empty", func() bool {
		r.writer.Flush()
		files, _ := r.fs.List("data/outbox")
		return len(files) == 0
	})

	table := r.top().(*leaderboard)
	r.chooseItem(0)
	r.until("the league's rows", func() bool { return table.remote && len(table.rows) == 2 })
	r.expect("leaderboard")
	if names := table.rows[0].Name + table.rows[1].Name; len(r.menu().Items) != withoutTabs+1 || names != "Z???" && names != "???Z" {
		t.Errorf("the league has %+v", table.rows)
	}
	r.chooseItem(firstRow + 1)
	r.until("the replay", func() bool { return r.scene() == "watch" })
	r.choose("Leave")

	web.Close()
	r.chooseItem(0)
	r.chooseItem(0)
	r.until("the failure", func() bool { return table.fetched.err != nil })
	r.photograph("unreachable")
}
