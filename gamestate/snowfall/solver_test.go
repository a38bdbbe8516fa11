package snowfall

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

var solve = flag.Bool("solve", false, "search for each stage's solution, and write them down")

// stride is the ticks for which the search holds its buttons: about as fast as a hand changes them.
const stride = 7

type node struct {
	climb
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
			n.from, n.buttons = int32(i), game.Buttons(choice%3)|game.Buttons(choice/3)*game.Fire
			if n.buttons.Has(game.Alt) && (n.held.Has(game.Alt) || n.wind == 0 || !turnInAir && !n.grounded) || !n.advance(stars, stride) {
				continue
			}
			moving := min(len(n.baddies)+len(n.lifts), 1)
			key := [...]int16{
				int16(n.feet.X / game.Px(3)), int16(n.feet.Y / game.Px(3)), int16((n.motion.X + n.gust) / (game.One / 2)), int16(n.motion.Y / game.One),
				int16(n.blowing), int16(n.held & (game.Fire | game.Alt)), int16(n.taken), int16(moving * n.clock / 90), int16(min(n.coyote, 1)),
			}
			if seen[key] {
				continue
			}
			seen[key], nodes = true, append(nodes, n)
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
		if n.step(n.buttons).hurt {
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

// solution goes for the nearest star each time, and on to somewhere that it can survive.
func solution(t *testing.T, number int) (tape []game.Buttons) {
	w := onStage(number)
	if number == 0 {
		tape = make([]game.Buttons, 5*second) // for the stars to settle
		w.hold(0, len(tape))
	}
	var stars []game.Vec
	for _, s := range w.loose {
		stars = append(stars, s.at)
	}
	for at := (node{climb: w.climb, from: -1}); at.taken != 1<<len(stars)-1; {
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
		at, tape = next, append(tape, way...)
	}
	return tape
}

func TestSolve(t *testing.T) {
	if !*solve {
		t.Skip("needs -solve")
	}
	var file strings.Builder
	file.WriteString("; Written by `go test ./gamestate/snowfall -solve`. Each word is some ticks, and the\n; buttons held for them: Left, Right, Jump and Wind.\n")
	for number, s := range stages() {
		tape := solution(t, number)
		t.Logf("%s takes %d of %d seconds", s.name, len(tape)/second, s.seconds)
		fmt.Fprintf(&file, "\n: %s", s.name)
		for words := 0; len(tape) > 0; words++ {
			ticks := slices.IndexFunc(append(tape, 0xff), func(b game.Buttons) bool { return b != tape[0] })
			fmt.Fprintf(&file, "%c%d", "\n "[min(words%20, 1)], ticks)
			for bit, letter := range buttonLetters {
				if tape[0].Has(1 << bit) {
					file.WriteRune(letter)
				}
			}
			tape = tape[ticks:]
		}
		file.WriteString("\n")
	}
	if err := os.WriteFile("../../assets/rules/snowfall/1/solutions.txt", []byte(file.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestSomeStarsNeedTheWindTurnedInMidAir(t *testing.T) {
	if testing.Short() {
		t.Skip("searches a whole stage")
	}
	s := *stages()[5]
	s.baddies = nil // they could only be in the way
	nook := []game.Vec{foot(3, 8).Sub(game.At(0, tile/2))}
	for _, turnInAir := range []bool{true, false} {
		_, _, found := search(node{climb: newClimb(&s, 1), from: -1}, nook, 3, turnInAir, func(n *node) bool { return n.taken != 0 })
		if found != turnInAir || !slices.Contains(s.stars, nook[0]) {
			t.Errorf("turning in the air: %v; reached: %v", turnInAir, found)
		}
	}
}
