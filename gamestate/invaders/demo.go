package invaders

import "upright/gamestate/game"

// demo is the machine playing itself, badly and silently, for one life.
type demo struct {
	*machine
	ticksSinceDeath int // since its cannon was removed
}

// demoMoves is what the demo's cannon does after each of its shots (A40).
var demoMoves = [...]game.Buttons{game.Right, 0, 0, game.Right, 0, game.Left, game.Right, 0, game.Left, game.Right}

func newDemo(rules *revision) *demo {
	m := newMachine(rules, game.Options{Players: 1, Level: 1})
	m.demo = true
	m.player().Lives = 1
	m.showSpareCannons()
	return &demo{machine: m}
}

func (d *demo) Step() bool {
	if d.stage == stageOver {
		d.ticksSinceDeath++
		return d.ticksSinceDeath < shortWait
	}
	var move game.Buttons
	if shots := d.player().shots; shots > 0 {
		move = demoMoves[(shots-1)%len(demoMoves)]
	}
	d.machine.Step(game.Press(move))
	return true
}
