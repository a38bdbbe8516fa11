package swarm

import (
	"slices"
	"strings"

	"upright/gamestate/game"
)

const stagesInSea, stagesInVoyage = 4, 16

var (
	tide   = tideRules{speed: game.One, turnTicks: 14 * second, bombPercent: 25}
	heads  = coralRules{count: 3, hits: 18, y: 196, gap: 16, reach: game.At(15, 6), speed: game.One / 5, regrowTicks: 6 * second}
	plumes = plumeRules{count: 2, reach: 13, top: 150, foot: 244, buildTicks: 3 * second / 2, activeTicks: 7 * second}
)

var (
	theShallows = sea{id: "shallows", name: "The Shallows", hint: "The tide bends your shots.", music: "music/swarm-stage.ogg", look: shallowsLook, tide: tide}
	theReef     = sea{id: "reef", name: "The Reef", hint: "Coral stops bombs, and your shots.", music: "music/reef.ogg", look: reefLook, coral: heads}
	theTrench   = sea{id: "trench", name: "The Trench", hint: "Only your shots light the dark.", music: "music/trench.ogg", look: trenchLook, dark: true}
	theVents    = sea{id: "vents", name: "The Vents", hint: "Plumes melt bombs, and heat your shots.", music: "music/vents.ogg", look: ventsLook, plumes: plumes}
)

// voyages returns the first voyage, and then the second.
func voyages() []stage {
	stages := slices.Concat(shallowsStages(), reefStages(), trenchStages(), ventsStages())
	for i := range stagesInVoyage {
		stages[i].sea = [...]sea{theShallows, theReef, theTrench, theVents}[i/stagesInSea]
	}
	for i, first := range stages[:stagesInVoyage] {
		stages = append(stages, deepened(first, i/stagesInSea))
	}
	return stages
}

// deepened is a stage as the second voyage has it. Its sea gains the idea and the creature
// of another, its flights take other ways in, and its boss has other moves and less rest.
func deepened(s stage, sea int) stage {
	switch sea {
	case 0:
		s.sea.dark, s.sea.hint = true, "Night has fallen on the tide."
	case 1:
		s.sea.tide, s.sea.hint = tide, "The tide has reached the coral."
	case 2:
		s.sea.plumes, s.sea.hint = plumes, "Vents have opened in the dark."
	default:
		s.sea.coral, s.sea.hint = heads, "Coral drifts over the plumes."
	}
	if s.titan != nil {
		angry := *s.titan
		angry.moves = secondMoves[angry.look]
		angry.restTicks = angry.restTicks * 2 / 3
		s.titan, s.bossIsOld = &angry, true
		return s
	}
	newcomers := strings.NewReplacer("d", [...]string{"g", "p", "s", "e"}[sea], "m", "d")
	s.waves = slices.Clone(s.waves)
	for i := range s.waves {
		w := &s.waves[i]
		if !s.challenge {
			w.formation = newcomers.Replace(w.formation)
		}
		w.flights = slices.Clone(w.flights)
		for n := range w.flights {
			w.flights[n].route = otherWay[w.flights[n].route]
		}
	}
	return s
}

var otherWay = map[*route]*route{
	plunge: scissor, sweep: undertow, hook: staircase, slalom: scissor, corkscrew: undertow, skim: staircase, arch: undertow, curl: scissor,
	fountain: eight, ribbon: orbit, eight: zigzag, orbit: zigzag, ripple: ribbon,
}

// More ways in, and through a challenge.
var (
	arch      = through(-16, 190, 30, 130, 80, 104, 130, 120, 150, 166, 116, 190, 96, 150)
	curl      = through(70, -16, 70, 60, 72, 150, 50, 186, 24, 160, 44, 128, 84, 132)
	scissor   = through(10, -16, 60, 70, 130, 150, 196, 196, 204, 150, 140, 170, 60, 200, 70, 140)
	undertow  = through(-16, 100, 30, 170, 60, 214, 112, 180, 164, 214, 194, 170, 150, 130)
	staircase = through(-16, 50, 60, 56, 64, 110, 130, 116, 134, 170, 190, 180, 170, 206, 110, 160)
	zigzag    = through(-16, 30, 170, 60, 50, 110, 170, 160, 60, 200, -20, 190)
)
