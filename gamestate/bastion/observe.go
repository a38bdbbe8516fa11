package bastion

import (
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/bastion/chart"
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
	*seenCampaign
}

// seenCampaign is what only a game with themes and a power has.
type seenCampaign struct {
	Map      string              `json:"map"`
	Waves    int                 `json:"waves"`
	Next     seenWave            `json:"next_wave"`
	Right    int                 `json:"right"`
	PassMark int                 `json:"pass_mark"`
	Streak   int                 `json:"streak"`
	Charges  int                 `json:"charges"`
	Sight    *game.Point         `json:"sight"`
	Feedback *string             `json:"feedback"`
	Sites    []seenSite          `json:"sites"`
	Ending   *string             `json:"ending"`
	Stars    [game.MaxStars]bool `json:"stars"`
}

type seenWave struct {
	Theme string       `json:"theme"`
	Needs string       `json:"needs"`
	Boss  bool         `json:"boss"`
	Gates []game.Point `json:"gates"`
}

type seenSite struct {
	Ground string `json:"ground"`
	game.Point
}

var groundNames = map[byte]string{chart.Plot: "plot", chart.Hill: "hill", chart.Crystal: "crystal", chart.WallSite: "road"}

func (w *world) observeCampaign() *seenCampaign {
	next := w.themeOf(w.wave + 1)
	if next == nil {
		return nil
	}
	o := &seenCampaign{
		Map: w.spec.name, Waves: w.plan.waves, Right: w.right, PassMark: w.passMark(), Streak: w.streak, Charges: w.charges, Stars: w.Stars(),
		Next: seenWave{Theme: next.name, Needs: w.rules.towers[next.needs].name, Boss: w.rosterOf(w.wave + 1)[chicken].count > 0},
	}
	for gate, roads := range w.gates {
		if w.usesGate(w.wave+1, gate) {
			o.Next.Gates = append(o.Next.Gates, w.Roads[roads[0]].Points[0].Point())
		}
	}
	for _, c := range slices.Concat(w.plots, w.wallSites) {
		o.Sites = append(o.Sites, seenSite{groundNames[w.Ground[c]], c.middle().Point()})
	}
	if w.mode == aiming {
		o.Sight = new(w.sight.Point())
	}
	if w.correctionFor > 0 {
		o.Feedback = new(w.questions[w.answered-1].FeedbackOn(w.given[w.answered-1]))
	}
	switch {
	case w.won:
		o.Ending = new("won")
	case w.fellShort:
		o.Ending = new("too few right")
	case w.over:
		o.Ending = new("base fell")
	}
	return o
}

type seenTower struct {
	Kind string `json:"kind"`
	game.Point
	Level  int    `json:"level"`
	Health int    `json:"health"`
	Branch string `json:"branch,omitempty"`
}

type seenEnemy struct {
	Kind string `json:"kind"`
	game.Point
	Health   int  `json:"health"`
	Hidden   bool `json:"hidden"`
	Armoured bool `json:"armoured,omitempty"`
	Rushing  bool `json:"rushing,omitempty"`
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
	powerButton: "power",
}

func (w *world) controlName(c control) string {
	switch c.kind {
	case shopItem:
		return w.rules.towers[c.of].name
	case site, builtTower:
		return fmt.Sprintf("%s %d,%d", controlNames[c.kind], cell(c.of).point().X, cell(c.of).point().Y)
	case upgradeButton:
		if c.of > 0 {
			return fmt.Sprint("upgrade ", c.of+1)
		}
		return controlNames[c.kind]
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
		Towers: []seenTower{}, Enemies: []seenEnemy{}, Targets: []seenTarget{}, seenCampaign: w.observeCampaign(),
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
		o.Towers = append(o.Towers, seenTower{w.rules.towers[t.kind].name, t.cell.middle().Point(), t.level + 1, w.grade(&t).health - t.damage, strings.ToLower(w.grade(&t).title)})
	}
	for _, e := range w.enemies {
		o.Enemies = append(o.Enemies, seenEnemy{w.rules.enemies[e.kind].name, e.at.Point(), e.health, e.hidden, e.armoured, e.rushing})
	}
	for _, c := range w.controls() {
		if w.enabled(c) {
			o.Targets = append(o.Targets, seenTarget{w.controlName(c), game.Point(middleOf(w.rectOf(c)))})
		}
	}
	return o
}
