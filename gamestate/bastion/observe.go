package bastion

import (
	"fmt"

	"upright/gamestate/game"
)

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

func (w *world) controlName(c control) string {
	switch c.kind {
	case shopItem:
		return w.rules.towers[c.of].name
	case site, builtTower:
		return fmt.Sprintf("%s %d,%d", controlNames[c.kind], cell(c.of).point().X, cell(c.of).point().Y)
	case answerSlot:
		return fmt.Sprint("answer ", c.of+1)
	default:
		return controlNames[c.kind]
	}
}

// Observe implements game.Game.
func (w *world) Observe() any {
	o := observation{
		Coins: w.coins, Wave: w.wave, Speed: w.stepsATick(), Paused: w.paused, QuestionsLeft: w.questionsLeft(), Focus: w.controlName(w.focus),
		Towers: []seenTower{}, Enemies: []seenEnemy{}, Targets: []seenTarget{},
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
		o.Towers = append(o.Towers, seenTower{w.rules.towers[t.kind].name, t.cell.middle().Point(), t.level + 1, w.grade(&t).health - t.damage})
	}
	for _, e := range w.enemies {
		o.Enemies = append(o.Enemies, seenEnemy{w.rules.enemies[e.kind].name, e.at.Point(), e.health, e.hidden})
	}
	for _, c := range w.controls() {
		if w.enabled(c) {
			o.Targets = append(o.Targets, seenTarget{w.controlName(c), game.Point(middleOf(w.rectOf(c)))})
		}
	}
	return o
}
