package gamestate

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

const startLabel = "Start Game"

// welcome introduces a rule set, and starts it.
type welcome struct {
	*Machine
	offering
	quizPicker
	options game.Options
	offered *resume.Log
	reached int // the furthest chapter
	menu    ui.Menu
}

func newWelcome(m *Machine, o offering) *welcome {
	w := &welcome{Machine: m, offering: o, options: m.usualOptions(o)}
	if o.rules.Packs != nil {
		w.startPicker()
	}
	w.build()
	return w
}

func (*welcome) traits() traits { return traits{music: assets.MenuMusic} }

func (w *welcome) build() {
	items := []ui.Item{ui.Button(startLabel, w.start)}
	w.offered = w.latestUnfinished(w.rules)
	if w.offered != nil {
		items = []ui.Item{w.continueButton(w.offered), items[0].Explained("Gives up the unfinished game.")}
	}
	if w.rules.MaxPlayers > 1 {
		parties := []party{{players: 1}, {players: 2}}
		if w.rules.Together {
			parties = append(parties, party{2, true})
		}
		items = append(items, ui.List("Players", parties, w.partyName,
			func() party { return party{w.options.Players, w.options.Together} },
			func(p party) { w.options.Players, w.options.Together = p.players, p.together }))
	}
	if w.source != nil {
		items = append(items, w.quizItems()...)
	}
	if names := w.rules.LevelNames; names != nil {
		items = append(items, ui.List("Map", names, capitalized,
			func() string { return names[w.options.Level-1] }, func(name string) { w.options.Level = 1 + slices.Index(names, name) }))
	}
	if w.rules.HasDifficulty {
		items = append(items, ui.List("Difficulty", game.Difficulties, capitalized,
			func() game.Difficulty { return w.options.Difficulty }, func(d game.Difficulty) { w.options.Difficulty = d }))
	}
	w.reached = w.Settings.Reached[w.id()]
	unreached := func(level int) bool { return level > max(w.reached, 1) }
	if chapters := slices.DeleteFunc(slices.Clone(w.rules.Chapters), unreached); len(chapters) > 1 {
		name := func(level int) string { return strconv.Itoa(1 + slices.Index(chapters, level)) }
		items = append(items, ui.List("Chapter", chapters, name,
			func() int { return w.options.Level }, func(level int) { w.options.Level = level }).Explained("A later start is ranked apart."))
	}
	for _, s := range w.rules.Switches {
		if !s.Practice && !w.Cabinet {
			items = append(items, ui.List(s.Name, s.Values, s.Caption,
				func() int { return s.Position(w.options) }, func(value int) { w.options = w.options.With(s, value) }))
		}
	}
	if newPrologue(w.Machine, w.offering) != nil {
		items = append(items, link(w.Machine, "Watch Opening", "", func() scene { return newPrologue(w.Machine, w.offering) }))
	}
	w.menu = ui.Menu{Items: append(items, ui.Button("Back", w.pop)), Back: w.pop}
	if w.dedicated() {
		w.menu.Back, w.menu.Items[len(items)] = nil, link(w.Machine, "High Scores", "", func() scene {
			return newLeaderboard(w.Machine, scores.BoardOf(w.withAssists(w.options)), nil)
		})
	}
}

// party is who is playing, and how.
type party struct {
	players  int
	together bool
}

func (w *welcome) partyName(p party) string {
	switch {
	case p.together:
		return "2 at once"
	case p.players > 1 && w.rules.Together:
		return "2 by turns"
	default:
		return strconv.Itoa(p.players)
	}
}

func capitalized[T ~string](word T) string {
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

// start gives up the game that was offered, since the player has chosen not to continue it.
func (w *welcome) start() {
	if w.source != nil && w.source.err != nil {
		w.push(w.describe(w.offering, w.source))
		return
	}
	if w.offered != nil {
		w.abandon(w.offered)
	}
	w.chosen[w.rules] = w.options
	w.startGame(w.options)
}

func (w *welcome) update(frame *controls.Frame) {
	if w.latestUnfinished(w.rules) != w.offered || w.Settings.Reached[w.id()] != w.reached {
		w.build()
	}
	if players := w.playersAskedFor(frame, w.rules); players > 0 {
		w.options = w.options.For(players)
		w.menu.Focus = slices.IndexFunc(w.menu.Items, func(item ui.Item) bool { return item.Label == startLabel })
	}
	w.sound(w.menu.Update(frame))
}

func (w *welcome) draw(c *render.Canvas) {
	w.theme.Backdrop(c)
	w.theme.Heading(c, strings.ToUpper(w.title.Caption(w.rules)))
	y := w.theme.Paragraph(c, render.Rect(ui.Margin, ui.HeaderHeight+2, c.W-2*ui.Margin, 0), ui.Ink, w.rules.About) + 5
	bottom := c.H - ui.FooterHeight - 4
	card, list := image.Rect(ui.Margin, y, 146, bottom), image.Rect(152, y, c.W-ui.Margin, bottom)
	points, keys := card, card
	points.Max.Y = y + prizesHeight(w.rules)
	keys.Min.Y = points.Max.Y + 4
	if w.Portrait {
		points = render.Rect(ui.Margin, y, 104, max(prizesHeight(w.rules), controlsHeight(w.title)))
		keys = render.Rect(120, y, 108, points.Dy())
		list = image.Rect(36, points.Max.Y+6, c.W-36, bottom)
	} else {
		keys.Max.Y = keys.Min.Y + controlsHeight(w.title)
	}
	drawPrizes(c, w.theme, points, w.rules)
	drawControls(c, w.theme, keys, w.title, w.labels)

	below := w.menu.Draw(c, w.theme, list) + 6
	note := fmt.Sprintf("Best %d", w.best(w.withAssists(w.options)))
	if help := w.menu.Focused().Help; help != "" {
		note = help
	}
	if below+ui.LineHeight <= bottom {
		w.theme.Paragraph(c, image.Rect(list.Min.X, below, list.Max.X, bottom), ui.Amber, note)
	}
	w.drawHints(c, &w.menu, "Back")
}
