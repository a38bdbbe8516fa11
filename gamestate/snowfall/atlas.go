package snowfall

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/snowfall/props"
)

// trialSwitch makes a game of the tour one stage of the mountain map.
var trialSwitch = game.Switch{ID: "trial", Name: "Trial", Values: []int{0, 1}, Practice: true}

func (r *revision) atlas() *game.Atlas {
	atlas := &game.Atlas{
		Name: "Mountain Map", Switch: trialSwitch, Trials: sync.OnceValue(r.trials),
		Prize: props.BellIcon(), PrizeName: "Bell",
		Ending: func() game.Show { return &endingShow{course: &r.course} }, EndingMusic: face.Theme,
	}
	for _, m := range mountains {
		atlas.Regions = append(atlas.Regions, game.Region{Name: m.name, Music: m.music, Paint: m.Overview, Stops: m.Stops})
	}
	return atlas
}

// trials takes each stage's target times from its solution, rounded up to whole seconds.
func (r *revision) trials() (trials []game.Trial) {
	for _, s := range r.stages() {
		trial := game.Trial{Name: s.name}
		for i, percent := range r.course.targetPercents {
			trial.Targets[i] = game.Seconds(len(s.solution())*percent/100) * second
		}
		trials = append(trials, trial)
	}
	return trials
}
