package gamestate

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/league/client"
	"upright/internal/quiz"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/ledger"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/typeface"
	"upright/internal/ui"
	"upright/render"
)

// ears is a speaker that remembers.
type ears struct {
	host.Silence
	ambience host.Ambience
	ringing  []host.Sound // since the last hush
}

func (e *ears) Play(sound host.Sound, _ int)   { e.ringing = append(e.ringing, sound) }
func (e *ears) Sustain(ambience host.Ambience) { e.ambience = ambience }
func (e *ears) Hush()                          { e.ringing = nil }

// rig is the cabinet with no SDL, worked through the real controls by one kind of device.
type rig struct {
	*Machine
	t      *testing.T
	fs     *disktest.Memory
	writer *disk.Writer
	mapper *controls.Mapper
	device controls.Device
	ears   ears
	canvas render.Canvas

	poweredOff bool
}

func picture(file []byte) *render.Canvas {
	decoded, _ := png.Decode(bytes.NewReader(file))
	return render.FromImage(decoded)
}

// switchOn boots a cabinet from a disk, and skips to its first screen.
func switchOn(t *testing.T, fs *disktest.Memory, device controls.Device) *rig {
	r := build(t, fs, device, false)
	r.Boot()
	r.tap(controls.Fire)
	return r
}

// cabinetWith boots a cabinet that has been set up, with these lines in its settings.
func cabinetWith(t *testing.T, lines string) *rig {
	fs := disktest.New()
	fs.Put("data/settings.toml", []byte("[cabinet]\nset_up = true\n"+lines))
	r := build(t, fs, controls.Keyboard, true)
	r.Boot()
	return r
}

func build(t *testing.T, fs *disktest.Memory, device controls.Device, cabinet bool) *rig {
	r := &rig{t: t, fs: fs, writer: disk.NewWriter(fs), device: device}
	t.Cleanup(r.writer.Close)
	table, err := scores.Open(r.writer, "data", scores.Encode(nil))
	if err != nil {
		t.Fatal(err)
	}
	random := game.Rand(len(fs.Get("data/highscores.json")))
	r.mapper = controls.NewMapper(controls.Config{Keyboard: controls.Desktop}, func(k host.Key) string { return fmt.Sprint("Key ", k) })
	league := client.Open(r.writer, "data")
	t.Cleanup(league.Close)
	r.Machine = New(Config{
		League:  league,
		Cabinet: cabinet, Books: ledger.Open(r.writer, "data"), Describe: r.mapper.Describe,
		Rumble: func() {}, PowerOff: func() { r.poweredOff = true }, SoundOutputs: func() []host.SoundOutput { return nil },
		Fonts: gametest.Fonts(), Marquee: picture(assets.Marquee), Logo: picture(assets.Logo), Speaker: &r.ears,
		Settings: settings.Open(r.writer, "data"), Scores: table, Unfinished: resume.Open(r.writer, "data"),
		Quizzes: Quizzes{
			Shelf: func() []string { return nil }, Load: quiz.Load, Warnings: typeface.NewFinder().Warnings,
			SaveResult: func(result *quiz.Result, earlier string) string {
				return result.Save(r.writer, "data/results", earlier)
			},
		},
		Today: func() string { return "2026-01-01" }, Random: random.Uint64,
	})
	r.mapper.Feed(host.Event{Kind: host.PadAdded, Pad: host.PadInfo{Mapped: true}})
	return r
}

// afterPowerCut returns the cabinet as it next starts.
func (r *rig) afterPowerCut() *rig {
	r.writer.Flush()
	next := build(r.t, r.fs.Reboots()[0], r.device, r.Cabinet)
	next.Boot()
	if !r.Cabinet {
		next.tap(controls.Fire)
	}
	return next
}

func (r *rig) viewport() render.Viewport {
	return render.Fit(r.Tube(), image.Pt(1920, 1920), render.Mount{})
}

func (r *rig) wait(ticks int) {
	for ; ticks > 0 && !r.Done(); ticks-- {
		frame := r.mapper.Next(r.viewport())
		r.Update(&frame)
		if !r.Done() {
			r.mapper.Configure(r.Controls())
		}
	}
}

func (r *rig) look() *render.Canvas {
	r.Draw(&r.canvas)
	return &r.canvas
}

// until waits for something, which may be the work of another goroutine.
func (r *rig) until(what string, happened func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); r.wait(1) {
		r.idle = 0
		if time.Now().After(deadline) {
			r.t.Fatalf("never saw %s; the scene is %s", what, r.scene())
		}
	}
}

// The pad is a stick and one button: it has nothing for any other action.
var (
	rigKeys = map[controls.Actions]host.Key{
		controls.Left: host.KeyLeft, controls.Right: host.KeyRight, controls.Up: host.KeyUp, controls.Down: host.KeyDown,
		controls.Fire: host.KeySpace, controls.Pause: host.KeyEscape,
	}
	rigButtons = map[controls.Actions]int{
		controls.Left: host.ButtonLeft, controls.Right: host.ButtonRight, controls.Up: host.ButtonUp, controls.Down: host.ButtonDown,
		controls.Fire: host.ButtonA,
	}
	rigClicks = map[controls.Actions]int{controls.Fire: 1, controls.Pause: 3}
)

func (r *rig) set(action controls.Actions, value int) {
	r.mapper.Feed(map[controls.Device]host.Event{
		controls.Keyboard: {Kind: host.KeyChanged, Code: int(rigKeys[action]), Value: value},
		controls.Pad:      {Kind: host.PadButton, Code: rigButtons[action], Value: value},
		controls.Mouse:    {Kind: host.PointerButton, Code: rigClicks[action], Value: value},
	}[r.device])
}

func (r *rig) hold(action controls.Actions, ticks int) {
	r.set(action, 1)
	r.wait(ticks)
	r.set(action, 0)
	r.wait(1)
}

func (r *rig) tap(action controls.Actions) { r.hold(action, 1) }

func (r *rig) key(key host.Key) {
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key), Value: 1})
	r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key)})
	r.wait(2)
}

func (r *rig) clickAt(at image.Point) {
	tube := r.Tube()
	x, y := r.viewport().ToScreen((float64(at.X)+0.5)/float64(tube.W), (float64(at.Y)+0.5)/float64(tube.H))
	for _, value := range []int{1, 0} {
		r.mapper.Feed(host.Event{Kind: host.PointerButton, Code: 1, Value: value, At: image.Pt(int(x), int(y))})
	}
	r.wait(2)
}

func (r *rig) scene() string {
	if r.Done() {
		return "none"
	}
	return strings.TrimPrefix(fmt.Sprintf("%T", r.top()), "*gamestate.")
}

func (r *rig) expect(scene string) {
	r.t.Helper()
	if r.scene() != scene {
		r.t.Fatalf("the scene is %s, want %s", r.scene(), scene)
	}
	r.photograph(scene)
}

// photograph saves the canvas in the folder that SCENES names, for a person to look at.
func (r *rig) photograph(name string) {
	if folder := os.Getenv("SCENES"); folder != "" && !r.Done() {
		fade := r.fade
		r.fade = 0
		var file bytes.Buffer
		_ = png.Encode(&file, r.look().Image())
		r.fade, name = fade, strings.ReplaceAll(r.t.Name(), "/", "-")+"-"+name+".png"
		_ = os.WriteFile(folder+"/"+name, file.Bytes(), 0o644)
	}
}

// menu returns the scene's menu, laid out as on the screen.
func (r *rig) menu() *ui.Menu {
	r.t.Helper()
	r.look()
	field := reflect.ValueOf(r.top()).Elem().FieldByName("menu")
	if !field.IsValid() {
		r.t.Fatalf("%s has no menu", r.scene())
	}
	return (*ui.Menu)(unsafe.Pointer(field.UnsafeAddr()))
}

func (r *rig) find(label string) int {
	r.t.Helper()
	return slices.IndexFunc(r.menu().Items, func(item ui.Item) bool { return item.Label == label })
}

// choose works through the items with these labels, one after another.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		if r.find(label) < 0 {
			r.t.Fatalf("%s has no %q", r.scene(), label)
		}
		r.chooseItem(r.find(label))
	}
}

func (r *rig) chooseItem(i int) {
	r.t.Helper()
	menu := r.menu()
	if r.device == controls.Mouse {
		r.clickAt(menu.Cell(i).Min.Add(menu.Cell(i).Size().Div(2)).Sub(image.Pt(6, 0)))
		return
	}
	step := controls.Down
	if menu.Columns > 1 {
		step = controls.Right
	}
	for range menu.Items {
		if menu.Focus != i {
			r.tap(step)
		}
	}
	if menu.Focus != i {
		r.t.Fatalf("item %d of %s cannot be reached", i, r.scene())
	}
	r.tap(controls.Fire)
}

func (r *rig) game() *play {
	if over, ok := r.stack[1].(*gameOver); ok {
		return over.game
	}
	return r.stack[1].(*play)
}

func (r *rig) pause() {
	r.t.Helper()
	if r.device == controls.Pad {
		r.hold(controls.Down, pauseHold)
	} else {
		r.tap(controls.Pause)
	}
	r.expect("pause")
}

// playFor lets the autopilot borrow the controls, so that the game stays ranked.
func (r *rig) playFor(ticks int) {
	p := r.game()
	p.pilot = p.match.Autopilot(1)
	for end := p.match.Tick() + ticks; p.match.Tick() < end && !p.match.Over(); {
		r.wait(1)
	}
	p.pilot = nil
}

// finish scores some points, and then lets a monkey lose.
func (r *rig) finish() {
	r.t.Helper()
	for p := r.game(); p.match.Status().Players[0].Score == 0 && !p.match.Over(); {
		r.playFor(second)
	}
	r.game().pilot = &gametest.Monkey{}
	r.until("game over", func() bool { return r.scene() == "gameOver" })
	r.wait(gameOverLock + 1)
}

func eachRuleSet(t *testing.T, test func(t *testing.T, title *game.Title, rules *game.RuleSet)) {
	for title, rules := range catalog.All() {
		t.Run(title.ID+"/"+rules.ID, func(t *testing.T) {
			t.Parallel()
			test(t, title, rules)
		})
	}
}
