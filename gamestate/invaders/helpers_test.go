package invaders

import (
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
)

var masks1 = revision1.sprites.masks()

// bench is a machine on a test bench, which counts its ticks.
type bench struct {
	*machine
	t    *testing.T
	tick int
}

type option func(*game.Options)

func noBombs(o *game.Options)    { *o = o.With(noBombsSwitch, 1) }
func twoPlayers(o *game.Options) { o.Players = 2 }
func onWave(wave int) option     { return func(o *game.Options) { o.Level = wave } }

func start(t *testing.T, changes ...option) *bench { return startWith(t, &revision1, changes...) }

func startWith(t *testing.T, rules *revision, changes ...option) *bench {
	options := game.Defaults(Title, rules1978)
	for _, change := range changes {
		change(&options)
	}
	return &bench{machine: newMachine(rules, options), t: t}
}

func (b *bench) hold(buttons game.Buttons, ticks int) *bench {
	for range ticks {
		b.Step(game.Press(buttons))
		b.tick++
	}
	return b
}

func (b *bench) wait(ticks int) *bench { return b.hold(0, ticks) }

func (b *bench) waitUntilTick(tick int) *bench { return b.wait(tick - b.tick) }

// until waits for something and returns how many ticks that took.
func (b *bench) until(happened func() bool) int {
	b.t.Helper()
	from := b.tick
	for !happened() {
		if b.tick-from > 20_000 || b.Status().Over {
			b.t.Fatalf("still waiting at tick %d", b.tick)
		}
		b.wait(1)
	}
	return b.tick - from
}

// keepOnly thins out a rack that has not been drawn yet.
func (b *bench) keepOnly(numbers ...int) *bench {
	b.rack.alive = 0
	for _, n := range numbers {
		b.rack.alive |= 1 << n
	}
	return b
}

// firstOf returns the numbers below n.
func firstOf(n int) (numbers []int) {
	for i := range n {
		numbers = append(numbers, i)
	}
	return numbers
}

// cannonAt skips the cannon's absence.
func (b *bench) cannonAt(x int) *bench {
	b.cannon.x, b.cannon.absentTicks = x, 0
	return b
}

// still holds the rack where it is, as a long explosion would.
func (b *bench) still() *bench {
	b.rack.freeze = 1 << 20
	return b
}

// fire taps the button, after a tick that arms the gun.
func (b *bench) fire() *bench { return b.wait(1).hold(game.Fire, 1) }

func (b *bench) fireAndSettle() *bench {
	b.t.Helper()
	b.fire().until(func() bool { return b.shot.state == shotIdle })
	return b
}

// strike judges a shot that has just overlapped something at x, y.
func (b *bench) strike(x, y int) {
	b.shot.state, b.shot.x, b.shot.y, b.shot.overlapped = shotFlying, x, y, true
	b.judgeShot()
}

func (b *bench) dropBomb(kind bombKind, x, y int) *bomb {
	b.bombs.slots[kind] = bomb{state: bombFalling, x: x, y: y, age: 1}
	return &b.bombs.slots[kind]
}

// die loses the life in play.
func (b *bench) die() *bench {
	b.t.Helper()
	lives, p := b.player().Lives, b.player()
	b.hitCannon("rolling")
	b.until(func() bool { return p.Lives < lives })
	return b
}

func (b *bench) seen() art.Observation { return b.Observe().(art.Observation) }

func (b *bench) heard(name string) bool {
	return slices.ContainsFunc(b.Cues(), func(c game.Cue) bool { return c.Name == name })
}

func (b *bench) lit(x, y int) bool { return b.field.read(x, y)&1 == 1 }

// ink counts the lit pixels in a rectangle.
func (b *bench) ink(x, y, w, h int) (count int) {
	for i := range w * h {
		if b.lit(x+i%w, y+i/w) {
			count++
		}
	}
	return count
}

// shows reports whether a cell holds exactly this sprite.
func (b *bench) shows(m mask, x, y int) bool {
	for i, ink := range m.columns {
		if b.field.read(x+i, y)&(1<<m.height-1) != ink {
			return false
		}
	}
	return true
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}

func wantList[T comparable](t *testing.T, what string, got, expected []T) {
	t.Helper()
	if !slices.Equal(got, expected) {
		t.Errorf("%s: got %v, want %v", what, got, expected)
	}
}

func testView() *game.View {
	text, bold := assets.SourceFaces()
	return &game.View{Fonts: game.Fonts{Text: text, Bold: bold}}
}

type drawer interface {
	Draw(*render.Canvas, *game.View)
}

func picture(d drawer, view *game.View) *render.Canvas {
	c := render.NewCanvas(art.Width, art.Height)
	d.Draw(c, view)
	return c
}

// reads reports whether the picture has this text at this place.
func reads(c *render.Canvas, x, y int, text string) bool {
	expected := render.NewCanvas(c.W, c.H)
	expected.Blit(c, 0, 0)
	art.Print(expected, testView().Text, x, y, text)
	return slices.Equal(c.Pix, expected.Pix)
}

func wantText(t *testing.T, c *render.Canvas, x, y int, text string) {
	t.Helper()
	if !reads(c, x, y, text) {
		t.Errorf("%q is not at (%d,%d)", text, x, y)
	}
}
