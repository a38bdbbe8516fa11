package atlas

import (
	"upright/gamestate/game"
	"upright/render"
)

type medal int

const (
	noMedal medal = iota
	bronze
	silver
	gold
)

var medals = [...]medal{bronze, silver, gold}

// medalFor returns the best medal whose target a time meets. 0 ticks is no time.
func medalFor(ticks int, trial game.Trial) (won medal) {
	for _, m := range medals {
		if ticks > 0 && ticks <= m.target(trial) {
			won = m
		}
	}
	return won
}

func (m medal) target(trial game.Trial) int { return trial.Targets[m-bronze] }

func (m medal) String() string { return [...]string{"Cleared", "Bronze", "Silver", "Gold"}[m] }

func (m medal) color() render.Color {
	return render.RGB([...]uint32{0x70f0a0, 0xf0a060, 0xd8e4f8, 0xffe060}[m])
}

// marker stands for a cleared level on the map, and icon goes in a line of text.
func (m medal) marker() *render.Canvas { return sprites[m.String()][0] }
func (m medal) icon() *render.Canvas   { return sprites[m.String()+"-icon"][0] }
