package snowfall

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

func TestInSackfulAnExpertOutscoresARegular(t *testing.T) {
	if testing.Short() {
		t.Skip("plays six games")
	}
	totals := map[skill.Skill]int64{}
	for _, s := range []skill.Skill{skill.Regular, skill.Expert} {
		for seed := range uint64(3) {
			options := game.Defaults(Title, twists[2])
			options.Seed = 1 + seed
			match, err := game.NewMatch(Title, twists[2], options)
			if err != nil {
				t.Fatal(err)
			}
			for pilot := skill.Pilot(match, s); !match.Over(); {
				match.Step(pilot.Next())
			}
			totals[s] += match.Status().Current().Score
		}
	}
	t.Log(totals)
	if totals[skill.Expert] < totals[skill.Regular]*11/10 {
		t.Errorf("the expert is not a tenth ahead: %v", totals)
	}
}
