package operator

import (
	"strconv"

	"upright/gamestate/catalog"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

var prices = []int{0, 1, 2, 3, 4, 5, 6, 8, 10, 20}

func priceName(coins int) string {
	if coins == 0 {
		return "Free play"
	}
	return strconv.Itoa(coins)
}

func (s *Scenes) coinsPage() scene.Scene {
	cabinet := &s.Settings.Cabinet
	return widget.NewPage(s.Stage, "COINS",
		widget.List(s.Settings, "Coins a credit", &cabinet.CoinsPerCredit, prices, priceName, "Each player takes one credit. Every pulse is a coin."),
		widget.Toggle(s.Settings, "Hide prices", &cabinet.HidePrices, "Leaves the prices off the coin page of Invaders."),
		widget.Toggle(s.Settings, "Allow practice", &cabinet.AllowPractice, "Rewinding, unlimited lives and taking over replays. Free play always has them."),
		ui.Button("Clear credits", s.clearCredits).Explained("Takes away credits that have not been played."),
		widget.Link(s.Stage, "Counts", "Coins taken and games played.", s.countsPage),
	)
}

func (s *Scenes) clearCredits() {
	s.Ledger.ClearCredits()
	s.ShowCredits(0)
}

func (s *Scenes) countsPage() scene.Scene {
	items := []ui.Item{s.Theme.Figure("Coins taken", s.Ledger.Coins), s.Theme.Figure("Credits waiting", s.Ledger.Credits)}
	timed := 0
	for title, rules := range catalog.Everything() {
		if rules.Timed {
			timed += s.Ledger.Plays[lineup.Offering{Title: title, Rules: rules}.ID()]
		}
	}
	for _, o := range lineup.Untimed(lineup.All()) {
		items = append(items, s.Theme.Figure(o.Caption()+" plays", s.Ledger.Plays[o.ID()]))
	}
	items = append(items, s.Theme.Figure("Score attack and daily plays", timed))
	p := widget.NewPage(s.Stage, "COUNTS", items...)
	p.Menu.Focus = len(items)
	return p
}
