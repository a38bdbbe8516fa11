//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"upright/internal/host"
	"upright/platform/virtualpad"
	"upright/render"
)

const hatUp, hatRight, hatDown, hatLeft = 1, 2, 4, 8

// plugEncoder attaches a board whose axis 5 is a trigger, resting at one end.
func (r *rig) plugEncoder() *virtualpad.Pad {
	r.t.Helper()
	stick, err := virtualpad.PlugEncoder()
	must(r.t, err)
	stick.SetAxis(5, -32768)
	stick.SetAxis(0, 900) // a little off centre
	r.frames(2)
	return stick
}

// gesture presses something, or lets it go.
type gesture func(on bool)

func when[T any](on bool, pressed, released T) T {
	if on {
		return pressed
	}
	return released
}

func hat(p *virtualpad.Pad, bits int) gesture      { return func(on bool) { p.SetHat(when(on, bits, 0)) } }
func button(p *virtualpad.Pad, number int) gesture { return func(on bool) { p.SetButton(number, on) } }
func trigger(p *virtualpad.Pad) gesture {
	return func(on bool) { p.SetAxis(5, when[int16](on, 32767, -32768)) }
}

func axis(p *virtualpad.Pad, number int, value int16) gesture {
	return func(on bool) { p.SetAxis(number, when(on, value, 0)) }
}

func (r *rig) hold(g gesture, frames int) {
	g(true)
	r.frames(frames)
	if !r.ended {
		g(false)
		r.frames(2)
	}
}

// answer makes each gesture in turn, at a person's pace.
func (r *rig) answer(gestures ...gesture) {
	for _, g := range gestures {
		r.frames(20)
		r.hold(g, 3)
	}
}

func hatStick(p *virtualpad.Pad) []gesture {
	return []gesture{hat(p, hatUp), hat(p, hatDown), hat(p, hatLeft), hat(p, hatRight)}
}

func axisStick(p *virtualpad.Pad, first int) []gesture {
	return []gesture{axis(p, first+1, -32768), axis(p, first+1, 32767), axis(p, first, -32768), axis(p, first, 32767)}
}

func settingsHold(t *testing.T, data string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		eventually(t, text, func() bool {
			file, _ := os.ReadFile(filepath.Join(data, "settings.toml"))
			return strings.Contains(string(file), text)
		})
	}
}

func dataWith(t *testing.T, name, content string) string {
	data := t.TempDir()
	must(t, os.WriteFile(filepath.Join(data, name), []byte(content), 0o644))
	return data
}

// moves reports how far a gesture moves the cannon in 10 ticks.
func (r *rig) moves(g gesture) int {
	before := r.cannonX()
	r.hold(g, 10)
	return r.cannonX() - before
}

func TestUnknownStickBindsItselfWithOneStickAndTwoButtons(t *testing.T) {
	data := t.TempDir()
	t.Run("first", func(t *testing.T) {
		r := newRig(t, "play", "invaders", "--no-bombs", "--data-dir", data)
		stick := r.plugEncoder()
		r.answer(button(stick, 1))
		r.answer(append(hatStick(stick), trigger(stick), button(stick, 7))...)
		r.frames(7 * 302)
		settingsHold(t, data, stick.Model()+"-1", "'alt=button7 down=hat0-down fire=axis5+ left=hat0-left right=hat0-right up=hat0-up'")
	})
	t.Run("next time", func(t *testing.T) {
		r := newRig(t, "play", "invaders", "--no-bombs", "--data-dir", data)
		stick := r.plugEncoder()
		r.frames(176 + 130)
		if byHat, byAxis := r.moves(hat(stick, hatRight)), r.moves(axis(stick, 0, 32767)); byHat != 10 || byAxis != 0 {
			t.Errorf("the hat moves it %d, and the unbound axis %d", byHat, byAxis)
		}
		r.hold(trigger(stick), 3)
		if inkBounds(r.picture.Canvas, render.Rect(34, 180, 1, 30)).Empty() {
			t.Error("the trigger fired no shot")
		}
	})
}

func TestIgnoredStickWorksByGuessworkAndIsNotAskedAboutAgain(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs")
	stick := r.plugEncoder()
	r.answer(button(stick, 1))
	r.frames(13 * 60)
	r.hold(button(stick, 0), 2) // Resume
	r.frames(176 + 130)
	stick.Unplug()
	stick = r.plugEncoder()
	r.hold(button(stick, 0), 2)
	if byHat, byAxis := r.moves(hat(stick, hatRight)), r.moves(axis(stick, 0, 32767)); byHat != 10 || byAxis != 10 {
		t.Errorf("the hat moves it %d, and the axis %d", byHat, byAxis)
	}
}

func TestOneBoardCarriesBothPlayers(t *testing.T) {
	data := t.TempDir()
	r := newRig(t, "--data-dir", data)
	board := r.plugEncoder()
	fire := button(board, 0)
	r.answer(fire)
	r.answer(append(axisStick(board, 0), fire, fire, button(board, 9), button(board, 8), button(board, 21), fire, fire, fire)...)
	r.answer(append(axisStick(board, 2), button(board, 12), fire, fire)...)
	settingsHold(t, data, "coin=button8 down=axis1+ fire=button0", "p2-fire=button12 p2-left=axis2- p2-right=axis2+ p2-start=button21")
}

func TestTwoIdenticalEncodersKeepTheirOwnWiringAndCanSwap(t *testing.T) {
	data := t.TempDir()
	t.Run("binding", func(t *testing.T) {
		r := newRig(t, "--data-dir", data)
		one, two := r.plugEncoder(), r.plugEncoder()
		fire := button(one, 0)
		r.answer(fire)
		r.answer(append(hatStick(one), fire, fire, fire, fire, fire, fire, fire, fire)...)
		r.answer(append(axisStick(two, 0), button(two, 3), fire, fire)...)
		settingsHold(t, data, "-1 = 'down=hat0-down fire=button0", "-2 = 'p2-down=axis1+ p2-fire=button3")
	})
	t.Run("swapped", func(t *testing.T) {
		file, _ := os.ReadFile(filepath.Join(data, "settings.toml"))
		swapped := dataWith(t, "settings.toml", strings.Replace(string(file), "swap_players = false", "swap_players = true", 1))
		r := newRig(t, "play", "invaders", "--no-bombs", "--data-dir", swapped)
		two, one := r.plugEncoder(), r.plugEncoder()
		r.frames(176 + 130)
		if first, second := r.moves(hat(one, hatRight)), r.moves(axis(two, 0, 32767)); first != 10 || second != 10 {
			t.Errorf("they move it %d and %d", first, second)
		}
	})
}

func TestLongPressReplacesBindingsThatCannotWorkAMenu(t *testing.T) {
	var model string
	t.Run("learn the model", func(t *testing.T) { model = newRig(t).plugPad().Model() })
	data := dataWith(t, "settings.toml", "[bindings]\n"+model+"-1 = 'up=button14'\n")
	r := newRig(t, "--data-dir", data)
	pad := r.plugPad()
	fire := button(pad, host.ButtonB)
	r.hold(fire, 601)
	r.answer(append(axisStick(pad, 0), fire, fire, fire, fire, fire, fire, fire, fire, fire)...)
	settingsHold(t, data, "'down=axis1+ fire=button1 left=axis0- right=axis0+ up=axis1-'")
}

func TestMappingsComeFromTheEnvironmentOrTheConfigFolder(t *testing.T) {
	var mapping string
	t.Run("learn the model", func(t *testing.T) { mapping = newRig(t).plugEncoder().Model() + ",Board,a:b4,dpright:b5," })
	for name, prepare := range map[string]func(*testing.T) string{
		"environment": func(t *testing.T) string {
			t.Setenv("SDL_GAMECONTROLLERCONFIG", mapping[:4]+"0000"+mapping[8:])
			return t.TempDir()
		},
		"file": func(t *testing.T) string {
			return dataWith(t, "gamecontrollerdb.txt", "\ufeff"+mapping+"\r\n# more\r\n")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "play", "invaders", "--no-bombs", "--data-dir", prepare(t))
			stick := r.plugEncoder()
			r.frames(176 + 130)
			if r.moves(button(stick, 5)) != 10 {
				t.Errorf("the mapping %s is not in use", mapping)
			}
		})
	}
}

func TestUnpluggingPausesAndReleases(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs")
	pad := r.plugPad()
	r.frames(176 + 130)
	pad.SetButton(host.ButtonRight, true)
	r.frames(10)
	pad.Unplug()
	r.frames(30)
	if r.cannonX() > 0 {
		t.Error("the game is not veiled")
	}
	r.key(host.KeyEscape)
	r.frames(30)
	if r.cannonX() != 26 {
		t.Errorf("the cannon ran on to %d", r.cannonX())
	}
}

func TestPadRumblesWhenHitUnlessThatIsOff(t *testing.T) {
	if virtualpad.Rumbles() < 0 {
		t.Skip("this needs SDL 2.24")
	}
	for _, rumble := range []string{"true", "false"} {
		t.Run(rumble, func(t *testing.T) {
			r := newRig(t, "play", "invaders", "--rules", "rapid", "--level", "25", "--data-dir", dataWith(t, "settings.toml", "[controls]\nrumble = "+rumble))
			before := virtualpad.Rumbles()
			r.tap(r.plugPad(), host.ButtonA)
			r.frames(900)
			if (virtualpad.Rumbles() > before) != (rumble == "true") {
				t.Errorf("it rumbled %d times", virtualpad.Rumbles()-before)
			}
		})
	}
}

func TestSelectAndStartQuitExceptInACabinetThatForbidsIt(t *testing.T) {
	for name, c := range map[string]struct {
		flag, allow string
		quits       bool
	}{"desktop": {"--mute", "false", true}, "cabinet": {"--cabinet", "false", false}, "allowed": {"--cabinet", "true", true}} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.flag, "--data-dir", dataWith(t, "settings.toml", "[cabinet]\nset_up = true\nallow_quit = "+c.allow))
			pad := r.plugPad()
			pad.SetButton(host.ButtonSelect, true)
			r.tap(pad, host.ButtonStart)
			if r.ended != c.quits {
				t.Errorf("ended: %v", r.ended)
			}
		})
	}
}

func TestFirstBootCoinsAndShutdownWithAnEncoderAlone(t *testing.T) {
	data := t.TempDir()
	must(t, os.WriteFile(filepath.Join(data, "systemctl"), []byte("#!/bin/sh\necho \"$@\" >\"$0.called\"\n"), 0o755))
	t.Setenv("PATH", data) // so that the real one cannot be found
	r := newRig(t, "--cabinet", "--data-dir", data)
	stick := r.plugEncoder()
	fire, alt, coin, up := button(stick, 2), button(stick, 3), button(stick, 4), hat(stick, hatUp)
	r.frames(250)
	r.answer(fire)
	r.answer(append(hatStick(stick), fire, alt, fire, coin, fire, fire, fire, fire, fire)...)
	r.frames(130)
	r.answer(fire)
	settingsHold(t, data, "set_up = true", "rotation = 90")
	if !r.pointerHidden || r.picture.Viewport.Mount.Rotation != 90 || r.picture.Canvas.Bounds().Size() != image.Pt(240, 320) {
		t.Errorf("the picture is %+v", r.picture.Viewport)
	}

	for range 5 {
		r.hold(coin, 1)
	}
	alt(true)
	r.hold(fire, 305)
	alt(false)
	left := hat(stick, hatLeft)
	r.answer(left, left, fire, up, fire) // Shut down, and yes
	eventually(t, "systemctl called", func() bool {
		called, _ := os.ReadFile(filepath.Join(data, "systemctl.called"))
		return strings.HasSuffix(string(called), "poweroff\n")
	})
	if books, _ := os.ReadFile(filepath.Join(data, "books.json")); !strings.Contains(string(books), `"coins": 5`) {
		t.Errorf("the books are %s", books)
	}
}

func TestTheLeftShoulderRewinds(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs") // which is not ranked, so nothing is asked
	pad := r.plugPad()
	r.frames(176 + 130)
	r.moves(button(pad, host.ButtonRight))
	r.hold(button(pad, host.ButtonRight), 40)
	r.hold(button(pad, host.ButtonLeftShoulder), 32)
	r.frames(70)
	if x := r.cannonX(); x < 34 || x > 38 {
		t.Errorf("half a second before 66, the cannon is at %d", x)
	}
}
