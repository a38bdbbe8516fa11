package snowfall

import (
	"strings"

	"upright/gamestate/game"
)

// buttonLetters spells buttons in a solution, in the order of their bits.
const buttonLetters = "LRUDJW"

// parseSolution returns a stage's recorded input, a tick at a time. It needs the wind
// to start as the stage has it.
func parseSolution(section string) []game.Buttons {
	_, runs, _ := strings.Cut(section, "\n")
	return game.ParseTape(runs, buttonLetters)
}

// pilot plays the recorded solutions. Now and then it fumbles, and then runs about until it is caught or gives up.
type pilot struct {
	*world
	rand     game.Rand
	fumbling bool
	lostFor  int // ticks of it
	buttons  game.Buttons
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot {
	if w.rules.isArena() {
		return w.newForager(seed)
	}
	return &pilot{world: w, rand: game.Rand(seed)}
}

func (p *pilot) Next() game.Input {
	if p.outOfPlay() {
		p.fumbling, p.lostFor = false, 0
		if p.windDirection < 0 && !p.held.Has(game.Alt) && !p.rules.course.ownWind {
			return game.Press(game.Alt)
		}
		return game.Input{}
	}
	tape := p.solution()
	// A solution is of no use from a flag, so it does not fumble on purpose once it has passed one.
	p.fumbling = p.fumbling || p.clock >= len(tape) || p.flag > 0 && p.clock == 0 || p.flag == 0 && p.rand.OneIn(5*len(tape))
	if !p.fumbling {
		return game.Press(tape[p.clock])
	}
	p.lostFor++
	if p.rules.course.giveUpTicks > 0 && p.lostFor > 4*second {
		return game.Press(game.Down | game.Fire)
	}
	if p.rand.OneIn(25) {
		p.buttons = game.Toward(p.rand.Sign()) | game.Fire*game.Buttons(p.rand.Below(2)) | game.Alt*game.Buttons(p.rand.Below(5)/4)
	}
	return game.Press(p.buttons)
}
