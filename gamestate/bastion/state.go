package bastion

import (
	"fmt"
	"strconv"

	"upright/gamestate/game"
)

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	return []game.Figure{
		{Name: "Wave", Value: strconv.Itoa(w.wave)},
		{Name: "Kills", Value: strconv.Itoa(w.kills)},
		{Name: "Right answers", Value: fmt.Sprintf("%d of %d", w.right, w.answered)},
	}
}

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.coins, w.kills, w.wave, w.restFor, len(w.coming), w.answered, w.askedFor)
	h.Ints(int(w.mode), int(w.holding), int(w.selected), int(w.focus.kind), w.focus.of, w.page, w.pushed)
	h.Ints(int(w.prize.kind), w.prize.level, int(w.prize.cell))
	h.Bools(w.over, w.won, w.asking, w.shopOpen, w.fast, w.paused, w.pointing)
	for _, a := range w.answers {
		h.Ints(len(a.Choices), a.Right, a.Given)
	}
	for _, t := range w.towers {
		h.Ints(int(t.kind), t.level, int(t.cell), t.damage, t.reload, int(t.priority))
	}
	for _, e := range w.enemies {
		h.Ints(int(e.kind), e.health, e.coins, int(e.distance), e.lane, e.chilledFor, e.chill, e.reload)
		h.Bools(e.hidden)
	}
	for _, f := range w.flames {
		h.Vecs(f.at, f.target.middle())
	}
	return uint64(h)
}

type observation struct {
	Coins         int           `json:"coins"`
	Wave          int           `json:"wave"`
	TimeLeft      *int          `json:"time_left"`
	Speed         int           `json:"speed"`
	Paused        bool          `json:"paused"`
	QuestionsLeft int           `json:"questions_left"`
	Towers        []seenTower   `json:"towers"`
	Enemies       []seenEnemy   `json:"enemies"`
	Question      *seenQuestion `json:"question"`
	Correction    *string       `json:"correction"`
	Focus         string        `json:"focus"`
	Targets       []seenTarget  `json:"targets"`
}

type seenTower struct {
	Kind string `json:"kind"`
	game.Point
	Level  int `json:"level"`
	Health int `json:"health"`
}

type seenEnemy struct {
	Kind string `json:"kind"`
	game.Point
	Health int  `json:"health"`
	Hidden bool `json:"hidden"`
}

type seenQuestion struct {
	Text    string   `json:"text"`
	Choices []string `json:"choices"`
}

type seenTarget struct {
	Name string `json:"name"`
	game.Point
}

var controlNames = [...]string{
	shopIcon: "shop", speedSwitch: "speed", pauseButton: "pause", waveButton: "wave", site: "spot", builtTower: "tower",
	upgradeButton: "upgrade", aimButton: "aim", sellButton: "sell", closeButton: "close", questionText: "scroll", answerSlot: "answer", moreButton: "more",
}

func (c control) name() string {
	switch c.kind {
	case shopItem:
		return towerKinds[c.of].name
	case site, builtTower:
		return fmt.Sprintf("%s %d,%d", controlNames[c.kind], cell(c.of).point().X, cell(c.of).point().Y)
	case answerSlot:
		return fmt.Sprint("answer ", c.of+1)
	default:
		return controlNames[c.kind]
	}
}

// correction is the right answer to the question that has just been missed.
func (w *world) correction() string {
	missed := &w.answers[w.answered-1]
	return missed.Choices[missed.Right]
}

// Observe implements game.Game.
func (w *world) Observe() any {
	o := observation{
		Coins: w.coins, Wave: w.wave, Speed: 1, Paused: w.paused, QuestionsLeft: len(w.answers) - w.answered, Focus: w.focus.name(),
		Towers: []seenTower{}, Enemies: []seenEnemy{}, Targets: []seenTarget{},
	}
	if w.fast {
		o.Speed = 2
	}
	if w.timeLeft > 0 {
		o.TimeLeft = new(game.Seconds(w.timeLeft))
	}
	if w.asking && !w.paused && !w.over {
		o.Question = &seenQuestion{w.question().Text, w.question().Choices}
	}
	if w.correctionFor > 0 {
		o.Correction = new(w.correction())
	}
	for _, t := range w.towers {
		o.Towers = append(o.Towers, seenTower{towerKinds[t.kind].name, t.cell.middle().Point(), t.level + 1, t.grade().health - t.damage})
	}
	for _, e := range w.enemies {
		o.Enemies = append(o.Enemies, seenEnemy{enemyKinds[e.kind].name, e.at.Point(), e.health, e.hidden})
	}
	for _, c := range w.controls() {
		if w.enabled(c) {
			o.Targets = append(o.Targets, seenTarget{c.name(), game.Point(middleOf(w.rectOf(c)))})
		}
	}
	return o
}
