package gamestate

import (
	"fmt"
	"strconv"
	"strings"

	"upright/gamestate/catalog"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

func (m *Machine) operatorMenu() *page {
	p := m.newPage("OPERATOR",
		link(m, "Coins", "The price of a game, and the counts.", m.coinsPage),
		link(m, "Games", "Which are offered. One alone makes a machine with no menu.", m.gamesPage),
		link(m, "Lives and bonus", "Each game's own switches.", m.switchesPage),
		link(m, "Sound", "Volume, attract sound and the output.", m.soundPage),
		link(m, "Screen", "Rotation, margins and test patterns.", m.screenPage),
		link(m, "Picture", "The tube, and flashing.", m.picturePage),
		link(m, "Controls", "Set them up, and test them.", m.controlsPage),
		link(m, "Assists", "Autofire and a slower speed.", m.assistsPage),
		link(m, "League", "Compare scores with other cabinets.", m.leaguePage),
		link(m, "Clear scores", "Empties every table. You are asked first.", func() *page {
			return m.confirm("CLEAR SCORES?", "Yes, clear every table", func() {
				m.Scores.Clear()
				m.Tell("The scores have been cleared.")
			})
		}),
		link(m, "Shut down", "Switches the machine off.", func() *page {
			return m.confirm("SHUT DOWN?", "Yes, switch off", m.PowerOff)
		}),
	)
	// What is offered may have changed, so the way out is a fresh start.
	p.menu.Back = m.standBy
	p.menu.Items[len(p.menu.Items)-1] = ui.Button("Leave", m.standBy)
	return p
}

// lockToggle can only be turned on by someone who has a service button to get back in with.
func (m *Machine) lockToggle() ui.Item {
	get, set := setting(m, &m.Settings.Cabinet.Locked)
	return ui.Toggle("Service key only", get, func(on bool) {
		if on && !m.serviceSeen {
			m.Tell("First open this menu with the service button, to show that there is one.")
			return
		}
		set(on)
	}).Explained("Held buttons no longer open this menu, or set up the controls.")
}

// confirm starts on the answer that changes nothing.
func (m *Machine) confirm(question, yes string, do func()) *page {
	p := m.newPage(question, ui.Button(yes, func() {
		m.pop()
		do()
	}))
	p.menu.Focus, p.menu.Items[1].Label = 1, "No"
	return p
}

func (m *Machine) coinsPage() *page {
	price := func(coins int) string {
		if coins == 0 {
			return "Free play"
		}
		return strconv.Itoa(coins)
	}
	cabinet := &m.Settings.Cabinet
	return m.newPage("COINS",
		list(m, "Coins a credit", &cabinet.CoinsPerCredit, []int{0, 1, 2, 3, 4, 5, 6, 8, 10, 20}, price, "Each player takes one credit. Every pulse is a coin."),
		m.toggle("Hide prices", &cabinet.HidePrices, "Leaves the prices off the coin page of Invaders."),
		ui.Button("Clear credits", func() {
			m.Books.ClearCredits()
			m.badge = badgeTicks
		}).Explained("Takes away credits that have not been played."),
		link(m, "Counts", "Coins taken and games played.", m.countsPage),
	)
}

func (m *Machine) countsPage() *page {
	items := []ui.Item{m.theme.Figure("Coins taken", m.Books.Coins), m.theme.Figure("Credits waiting", m.Books.Credits)}
	for title, rules := range catalog.All() {
		items = append(items, m.theme.Figure(title.Caption(rules)+" plays", m.Books.Plays[offering{title, rules}.id()]))
	}
	p := m.newPage("COUNTS", items...)
	p.menu.Focus = len(items)
	return p
}

func (m *Machine) gamesPage() *page {
	var items []ui.Item
	for title, rules := range catalog.All() {
		id := offering{title, rules}.id()
		items = append(items, ui.Toggle(title.Caption(rules), func() bool { return !m.Settings.Withdrawn[id] }, func(on bool) {
			if on || len(m.offerings()) > 1 {
				m.Settings.Change(func(s *settings.Settings) { s.Withdrawn[id] = !on })
			}
		}).Explained("One game at least stays on."))
	}
	return m.newPage("GAMES", items...)
}

func (m *Machine) switchesPage() *page {
	var games []ui.Item
	for title, rules := range catalog.All() {
		o := offering{title, rules}
		var items []ui.Item
		for _, s := range rules.Switches {
			if !s.Practice {
				items = append(items, ui.List(s.Name, s.Values, s.Caption, func() int { return s.Position(m.usualOptions(o)) }, func(value int) {
					m.Settings.Change(func(saved *settings.Settings) { saved.Switches[o.id()+"/"+s.ID] = value })
				}).Explained(fmt.Sprintf("Usually %s. Anything else has a score table of its own.", s.Caption(s.Values[0]))))
			}
		}
		if items != nil {
			games = append(games, link(m, title.Caption(rules), "", func() *page { return m.newPage(strings.ToUpper(title.Caption(rules)), items...) }))
		}
	}
	return m.newPage("LIVES AND BONUS", games...)
}
