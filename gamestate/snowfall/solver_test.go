package snowfall

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

var solve = flag.Bool("solve", false, "search for each stage's solution, and write any file of them that is missing")

// stride is the ticks for which the search holds its buttons: about as fast as a hand changes them.
const stride = 7

type node struct {
	attempt
	taken   uint32
	from    int32
	buttons game.Buttons
}

// search goes breadth first until it meets a goal, and returns the way there. States
// that differ by very little count as one.
func search(start node, stars []game.Vec, stride int, turnInAir bool, goal func(*node) bool) (end node, tape []game.Buttons, found bool) {
	nodes, seen := []node{start}, map[[9]int16]bool{}
	for i := 0; i < len(nodes) && len(nodes) < 3_000_000; i++ {
		for choice := range 12 {
			n := nodes[i]
			n.from = int32(i)
			n.buttons = game.Buttons(choice%3) | game.Buttons(choice/3)*game.Fire
			canTurn := !n.held.Has(game.Alt) && n.wind != 0 && (turnInAir || n.grounded)
			if n.buttons.Has(game.Alt) && !canTurn || !n.advance(stars, stride) {
				continue
			}
			moving := min(len(n.baddies)+len(n.lifts), 1)
			key := [...]int16{
				int16(n.feet.X / game.Px(3)), int16(n.feet.Y / game.Px(3)), int16((n.motion.X + n.gust) / (game.One / 2)), int16(n.motion.Y / game.One),
				int16(n.windDirection), int16(n.held & (game.Fire | game.Alt)), int16(n.taken), int16(moving * n.clock / 90), int16(min(n.coyote, 1)),
			}
			if seen[key] {
				continue
			}
			seen[key] = true
			nodes = append(nodes, n)
			if !goal(&n) {
				continue
			}
			for at := n; at.from >= 0; at = nodes[at.from] {
				tape = append(slices.Repeat([]game.Buttons{at.buttons}, stride), tape...)
			}
			n.from = -1
			return n, tape, true
		}
	}
	return end, nil, false
}

func (n *node) advance(stars []game.Vec, ticks int) (alive bool) {
	for range ticks {
		if n.step(n.buttons).hurtBy != "" {
			return false
		}
		for i, at := range stars {
			if n.takes(at) {
				n.taken |= 1 << i
			}
		}
	}
	return true
}

// findSolution goes for the nearest star each time, and on to somewhere that it can survive.
func findSolution(t *testing.T, w *world) (tape []game.Buttons) {
	if w.rules.stars.drop {
		tape = make([]game.Buttons, 5*second) // for the stars to settle
		w.hold(0, len(tape))
	}
	var stars []game.Vec
	for _, s := range w.starsLeft {
		stars = append(stars, s.at)
	}
	for at := (node{attempt: w.attempt, from: -1}); at.taken != 1<<len(stars)-1; {
		before := at.taken
		next, way, found := search(at, stars, stride, true, func(n *node) bool {
			resting := *n
			resting.buttons = 0
			return n.taken != before && n.grounded && resting.advance(nil, 25)
		})
		if !found {
			t.Errorf("%s: stuck at %v with stars %b", w.name, at.feet.Point(), at.taken)
			break
		}
		at = next
		tape = append(tape, way...)
	}
	return tape
}

// formatSolution is the reverse of parseSolution.
func formatSolution(name string, tape []game.Buttons) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n: %s", name)
	for words := 0; len(tape) > 0; words++ {
		ticks := 1
		for ticks < len(tape) && tape[ticks] == tape[0] {
			ticks++
		}
		separator := " "
		if words%20 == 0 {
			separator = "\n"
		}
		fmt.Fprint(&text, separator, ticks)
		for bit, letter := range buttonLetters {
			if tape[0].Has(1 << bit) {
				text.WriteRune(letter)
			}
		}
		tape = tape[ticks:]
	}
	return text.String() + "\n"
}

// solvedTogether lists the revisions that share each file of solutions, in the order of its sections.
var solvedTogether = [][]*revision{{&single1, &tour1}}

// TestSolve never overwrites a file, since it may be released. To solve a revision that is
// still being tuned, delete its file first.
func TestSolve(t *testing.T) {
	if !*solve {
		t.Skip("needs -solve")
	}
	for _, revisions := range solvedTogether {
		file := revisions[0].solutionsFile
		t.Run(file, func(t *testing.T) {
			text := "; Written by `go test ./gamestate/snowfall -solve`. Each word is some ticks, and the\n; buttons held for them: Left, Right, Jump and Wind.\n"
			for _, rules := range revisions {
				for i, s := range rules.stages() {
					tape := findSolution(t, rules.start(game.Options{Seed: 1, Level: i + 1}).(*world))
					t.Logf("%s takes %d of %d seconds", s.name, len(tape)/second, s.seconds)
					text += formatSolution(s.name, tape)
				}
			}
			if t.Failed() {
				return
			}
			if err := createOrCompare(filepath.Join("../../assets/rules", file), text); err != nil {
				t.Error(err)
			}
		})
	}
}

// createOrCompare writes a file that is missing, and fails if one that exists has other text.
func createOrCompare(path, text string) error {
	old, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return os.WriteFile(path, []byte(text), 0o644)
	case err == nil && string(old) != text:
		return fmt.Errorf("%s has other solutions, and is left as it is: delete it first, unless it is released", path)
	default:
		return err
	}
}

func TestTheSolverNeverOverwritesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "solutions.txt")
	if err := errors.Join(createOrCompare(path, "first"), createOrCompare(path, "first")); err != nil {
		t.Fatal(err)
	}
	err := createOrCompare(path, "second")
	if kept, _ := os.ReadFile(path); err == nil || string(kept) != "first" {
		t.Errorf("the file has %q after the error %v", kept, err)
	}
}

func TestSomeStarsNeedTheWindTurnedInMidAir(t *testing.T) {
	if testing.Short() {
		t.Skip("searches a whole stage")
	}
	s := *onStage(5).stage
	s.baddies = nil // they could only be in the way
	nook := []game.Vec{tileBottom(3, 8).Sub(game.At(0, tile/2))}
	for _, turnInAir := range []bool{true, false} {
		_, _, found := search(node{attempt: newAttempt(&tour1, &s, s.start, 1), from: -1}, nook, 3, turnInAir, func(n *node) bool { return n.taken != 0 })
		if found != turnInAir || !slices.Contains(s.stars, nook[0]) {
			t.Errorf("turning in the air: %v; reached: %v", turnInAir, found)
		}
	}
}
