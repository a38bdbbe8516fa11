package gamestate

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/class"
	"upright/internal/controls"
	"upright/internal/daily"
	"upright/internal/host"
	"upright/internal/league/client"
	"upright/internal/notice"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/store/days"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/ledger"
	"upright/internal/store/medals"
	"upright/internal/store/recall"
	"upright/internal/store/resume"
	"upright/internal/store/roll"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/store/stars"
	"upright/internal/store/trials"
	"upright/internal/typeface"
	"upright/internal/ui"
	"upright/render"
)

const second = game.TicksPerSecond

// usualDay is the date on a rig's clock, unless a test sets that.
var usualDay, _ = daily.Parse("2027-03-17")

// speakerLog is a speaker that remembers.
type speakerLog struct {
	host.Silence
	ambience host.Ambience
	started  []host.Sound  // since the last hush
	effects  []host.Effect // the same, in full
}

func (s *speakerLog) Play(sound host.Sound, priority int) {
	s.PlayEffect(host.Effect{Sound: sound, Priority: priority})
}

func (s *speakerLog) PlayEffect(effect host.Effect) {
	s.started = append(s.started, effect.Sound)
	s.effects = append(s.effects, effect)
}

func (s *speakerLog) Sustain(ambience host.Ambience) { s.ambience = ambience }
func (s *speakerLog) Hush()                          { s.started, s.effects = nil, nil }

// loggingFace is a font that remembers the letters that it is asked for.
type loggingFace struct {
	render.Face
	letters *[]rune
}

func (f loggingFace) Glyph(letter rune) *render.Canvas {
	if *f.letters != nil {
		*f.letters = append(*f.letters, letter)
	}
	return f.Face.Glyph(letter)
}

// rig is the cabinet with no SDL. Tests work it through the real controls, by one kind
// of device, and see only what a scene draws and what its traits say.
type rig struct {
	*Machine
	t       testing.TB
	fs      *disktest.Memory
	writer  *disk.Writer
	notices notice.Queue
	mapper  *controls.Mapper
	device  controls.Device
	speaker speakerLog
	pointer image.Point // on the screen
	canvas  render.Canvas
	letters []rune

	day          daily.Date
	shelved      []string // the files in the quiz folder
	shown        []string // the paths that the desktop was handed
	showErr      error
	clips        [][2]int
	rumbles      int
	poweredOff   bool
	outputs      []host.SoundOutput
	soundTrouble string
	// These are for playing badly.
	random        game.Rand
	secondPlayers game.Buttons // that may be pressed
}

func picture(file []byte) *render.Canvas {
	decoded, _ := png.Decode(bytes.NewReader(file))
	return render.FromImage(decoded)
}

// switchOn boots a desktop from a disk, and skips to its first screen.
func switchOn(t testing.TB, fs *disktest.Memory, device controls.Device) *rig {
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

func build(t testing.TB, fs *disktest.Memory, device controls.Device, cabinet bool) *rig {
	r := &rig{t: t, fs: fs, device: device, day: usualDay}
	r.writer = disk.NewWriter(fs, &r.notices)
	t.Cleanup(r.writer.Close)
	table, err := scores.Open(r.writer, &r.notices, "data", scores.Encode(nil))
	if err != nil {
		t.Fatal(err)
	}
	league := client.Open(r.writer, &r.notices, "data")
	t.Cleanup(league.Close)
	journals, _ := fs.List(resume.Folder("data", cabinet))
	random := game.Rand(len(fs.Get("data/highscores.json")) + len(journals)<<20)
	fonts := gametest.Fonts()
	r.mapper = controls.NewMapper(controls.Config{Keyboard: controls.Desktop}, func(k host.Key) string { return fmt.Sprint("Key ", k) })

	r.Machine = New(Config{
		Cabinet: cabinet, League: league, Scores: table, Books: ledger.Open(r.writer, &r.notices, "data"),
		Settings: settings.Open(r.writer, &r.notices, "data"), Unfinished: resume.Open(r.writer, &r.notices, resume.Folder("data", cabinet)),
		Trials: trials.Open(r.writer, &r.notices, "data"), Stars: stars.Open(r.writer, &r.notices, "data"),
		Recall: recall.Open(r.writer, &r.notices, "data"), Roll: roll.Open(r.writer, &r.notices, "data"),
		Medals: medals.Open(r.writer, &r.notices, "data", table), Days: days.Open(r.writer, &r.notices, "data"),
		Day: func() daily.Date { return r.day },
		Fonts: game.Fonts{
			Text: loggingFace{fonts.Text, &r.letters}, Bold: loggingFace{fonts.Bold, &r.letters}, Prose: loggingFace{fonts.Prose, &r.letters},
			Code: loggingFace{fonts.Code, &r.letters},
		},
		Marquee: picture(assets.Marquee), Logo: picture(assets.Logo), Speaker: &r.speaker, Describe: r.mapper.Describe,
		SaveClip: func(_ *replay.Replay, from, to int) { r.clips = append(r.clips, [2]int{from, to}) },
		Rumble:   func() { r.rumbles++ }, PowerOff: func() { r.poweredOff = true }, Joysticks: r.mapper.Joysticks,
		SoundOutputs: func() []host.SoundOutput { return r.outputs }, SoundTrouble: func() string { return r.soundTrouble },
		Quizzes: Quizzes{
			Shelf: func() []string { return r.shelved }, Load: quiz.Load, LoadAs: quiz.LoadAs, Warnings: typeface.NewFinder().Warnings,
			SaveColumns: func(path, columns string) { _ = quiz.SaveColumns(disk.OS{}, path, columns) },
			SaveResult: func(result *results.Result, earlier string) string {
				return result.Save(r.writer, "data/results", earlier)
			},
			ResultsFolder: "data/results", HasResults: func() bool { return class.HasResults(fs, "data/results") },
			Show: func(path string) error {
				r.shown = append(r.shown, path)
				return r.showErr
			},
		},
		Today: func() string { return "2026-01-01" }, Random: random.Uint64,
	})
	r.mapper.Feed(host.Event{Kind: host.PadAdded, Pad: host.PadInfo{Name: "Pad", Mapped: true}})
	return r
}

// afterPowerCut returns the machine as it next starts.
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

// until waits for something, which may be the work of another goroutine. Attract mode
// is held off, since any number of ticks may pass meanwhile.
func (r *rig) until(what string, happened func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); r.wait(1) {
		r.stack.age = 0
		if time.Now().After(deadline) {
			r.t.Fatalf("never saw %s; the scene is %s", what, r.scene())
		}
	}
}

func (r *rig) untilScene(name string) {
	r.t.Helper()
	r.until(name, func() bool { return r.scene() == name })
}

func (r *rig) look() *render.Canvas {
	r.Draw(&r.canvas)
	return &r.canvas
}

// shows reports whether some words are written on the screen, within one line.
func (r *rig) shows(words string) bool {
	r.letters = []rune{}
	defer func() { r.letters = nil }()
	r.look()
	return strings.Contains(string(r.letters), words)
}

func (r *rig) expectWords(words string) {
	r.t.Helper()
	if !r.shows(words) {
		r.t.Fatalf("%s does not say %q", r.scene(), words)
	}
}

func (r *rig) scene() string {
	if r.Done() {
		return "none"
	}
	return r.stack.traits().Name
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
	folder := os.Getenv("SCENES")
	if folder == "" || r.Done() {
		return
	}
	fade := r.stack.fade
	r.stack.fade = 0
	var file bytes.Buffer
	_ = png.Encode(&file, r.look().Image())
	r.stack.fade = fade
	_ = os.WriteFile(filepath.Join(folder, strings.ReplaceAll(r.t.Name(), "/", "-")+"-"+name+".png"), file.Bytes(), 0o644)
}

// menu returns the scene's menu, laid out as on the screen. It is only for looking at.
func (r *rig) menu() *ui.Menu {
	r.t.Helper()
	r.look()
	menu := r.stack.traits().Menu
	if menu == nil {
		r.t.Fatalf("%s has no menu", r.scene())
	}
	return menu
}

func (r *rig) offers(label string) bool {
	r.t.Helper()
	return r.menu().Find(label) >= 0
}

// match returns the game that is on the screen. It is only for looking at.
func (r *rig) match() *game.Match {
	r.t.Helper()
	match := r.stack.traits().Match
	if match == nil {
		r.t.Fatalf("%s shows no game", r.scene())
	}
	return match
}

// replays returns the games that are among the recent replays.
func (r *rig) replays() (replays []*replay.Replay) {
	r.t.Helper()
	r.writer.Flush()
	names, _ := r.fs.List("data/replays")
	for _, name := range names {
		recording, err := replay.Decode(bytes.NewReader(r.fs.Get("data/replays/" + name)))
		if err != nil {
			r.t.Fatal(err)
		}
		replays = append(replays, recording)
	}
	return replays
}

// lastInput pauses the game, and returns what it was given on its last tick.
func (r *rig) lastInput() game.Input {
	r.t.Helper()
	r.pause()
	runs := r.Unfinished.Logs()[0].Track().Runs
	r.choose("Resume")
	return runs[len(runs)-1].Input
}

func eachRuleSet(t *testing.T, test func(t *testing.T, title *game.Title, rules *game.RuleSet)) {
	for title, rules := range catalog.All() {
		t.Run(title.ID+"/"+rules.ID, func(t *testing.T) {
			t.Parallel()
			test(t, title, rules)
		})
	}
}
