package rapid

import (
	"strings"

	"upright/gamestate/game"
)

// The march is played a note at a time, so that its tempo can follow the game.
// A step is a sixteenth note.
const (
	slowestStep = 12 // ticks: 75 beats a minute
	fastestStep = 6  // 150 beats a minute
)

// part is one instrument's line, which goes round and round.
type part struct {
	urgency int        // at which it joins in
	notes   []game.Cue // one for each step; a rest has no name
}

// newPart reads a word for each step: a dot for a rest, x for the instrument's
// only sound, or a note. A | is a bar line.
func newPart(urgency int, instrument, notes string) part {
	p := part{urgency: urgency}
	for _, word := range strings.Fields(strings.ReplaceAll(notes, "|", " ")) {
		switch word {
		case ".":
			p.notes = append(p.notes, game.Cue{})
		case "x":
			p.notes = append(p.notes, game.Cue{Name: instrument})
		default:
			p.notes = append(p.notes, game.Cue{Name: instrument + "-" + word})
		}
	}
	return p
}

var drums = []part{
	newPart(1, "kick", "x . . . . . . . x . . . . . . ."),
	newPart(3, "hat", ". . x ."),
	newPart(4, "snare", ". . . . x . . ."),
	newPart(7, "kick", ". . . . x . . . . . x . x . . ."),
	newPart(9, "hat", ". x . x"),
	newPart(11, "snare", ". . . . . . . . . . . . . . . . | . . . . . . . . . . x . . x x x"),
}

// tunes are in E minor. The levels take them in turn.
var tunes = [...][]part{
	{
		newPart(0, "bass", "e2 . . . e2 . . . g2 . . . e2 . . . | c3 . . . c3 . . . a2 . . . b2 . . ."),
		newPart(2, "bass", ". . . . . . b2 . . . . . . . d3 . | . . . . . . g2 . . . a2 . . . d3 ."),
		newPart(5, "lead", "e4 . . g4 . . b4 . . . a4 . g4 . . . | e4 . . g4 . . e5 . . . d5 . b4 . . ."),
		newPart(8, "lead", ". . b4 . . e4 . . e5 . . . . . d5 b4 | . . a4 . . e4 . . g4 . . . . . a4 g4"),
	},
	{
		newPart(0, "bass", "a2 . . . a2 . . . e2 . . . a2 . . . | g2 . . . g2 . . . d3 . . . b2 . . ."),
		newPart(2, "bass", ". . . a2 . . c3 . . . . e2 . . c3 . | . . . g2 . . b2 . . . . d3 . . e2 ."),
		newPart(5, "lead", ". . e5 . d5 . e5 . . . a4 . . . . . | . . d5 . b4 . d5 . . . g4 . a4 . b4 ."),
		newPart(8, "lead", "a4 . . . . . . . e4 g4 . . e4 . g4 a4 | g4 . . . . . . . a4 b4 . . . . . d5"),
	},
	{
		newPart(0, "bass", "e2 . . . b2 . . . e2 . . . d3 . . . | c3 . . . g2 . . . d3 . . . a2 . . ."),
		newPart(2, "bass", ". . e2 . . . . . . . e2 . . . b2 . | . . c3 . . . . . . . d3 . . . b2 ."),
		newPart(5, "lead", "b4 . b4 . . . g4 . a4 . b4 . . . e5 . | . . e5 . d5 . b4 . a4 . . . d5 . . ."),
		newPart(8, "lead", ". e4 . . e5 d5 . . . . . e4 g4 . . . | g4 . . . . . . g4 . . d5 e5 . . a4 g4"),
	},
}

// march is how far the music has got in this round. The invaders dance to it.
type march struct {
	steps int // played so far
	wait  int // ticks until the next
}

// urgency is 0 for a full grid on level 1. It rises as the grid thins and
// descends, and starts higher on later levels.
func (w *world) urgency() int {
	killed := invaders - w.grid.count()
	drops := (w.grid.y - w.rules.grid.startY) / w.rules.grid.drop
	return killed/7 + drops/2 + min(w.player().Level/2, 5)
}

func (w *world) playMarch() {
	m := &w.show.march
	m.wait--
	if m.wait > 0 {
		return
	}
	urgency := w.urgency()
	for _, parts := range [...][]part{tunes[(w.player().Level-1)%len(tunes)], drums} {
		for _, p := range parts {
			note := p.notes[m.steps%len(p.notes)]
			if note.Name != "" && urgency >= p.urgency {
				w.voice.Play(note)
			}
		}
	}
	m.steps++
	m.wait = max(slowestStep-urgency/2, fastestStep)
}
