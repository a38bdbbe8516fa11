package gamestate

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/daily"
	"upright/internal/host"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/session"
	"upright/internal/store/days"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

var (
	soakFor  = flag.Duration("soak", 40*time.Minute, "the play that the soak test stands for")
	soakSeed = flag.Uint64("seed", 1, "the soak test's seed")
)

var soakKeys = []host.Key{
	host.KeyLeft, host.KeyRight, host.KeyUp, host.KeyDown, host.KeyDown, host.KeyDown, host.KeySpace, host.KeySpace, host.KeySpace, host.KeyEnter,
	host.KeyLeftShift, host.KeyA, host.KeyF, host.KeyR, host.Key1, host.Key2, host.Key5, host.KeyBackspace,
}

// fuzzer does anything that a person could, for a tick.
type fuzzer struct {
	game.Rand
	pads []int // that are plugged in
	next int
	quiz string
	// detours counts those that have been taken.
	detours int
}

func (p *fuzzer) act(r *rig) {
	feed := func(kind host.EventKind, device, code, value int) {
		r.mapper.Feed(host.Event{Kind: kind, Device: device, Code: code, Value: value, At: image.Pt(p.Below(1920), p.Below(1920))})
	}
	tap := func(kind host.EventKind, device, code int) {
		feed(kind, device, code, 1)
		if !p.OneIn(4) {
			feed(kind, device, code, 0)
		}
	}
	pad := p.pads[p.Below(len(p.pads))]
	switch roll := p.Below(20_000); {
	case roll < 1500:
		tap(host.KeyChanged, 0, int(soakKeys[p.Below(len(soakKeys))]))
	case roll < 1700:
		tap(host.PadButton, pad, [...]int{host.ButtonA, host.ButtonB, host.ButtonUp, host.ButtonDown, host.ButtonLeft, host.ButtonRight}[p.Below(6)])
	case roll < 1800:
		tap(host.StickButton, pad, p.Below(6))
	case roll < 1850:
		feed(host.StickAxis, pad, p.Below(2), 32767*p.Between(-1, 1))
	case roll < 2050:
		feed(host.PointerMoved, 0, 0, 0)
		tap(host.PointerButton, 0, 1)
	case roll < 2100:
		feed(host.Typed, 0, int([]rune("aZ9 é水")[p.Below(6)]), 0)
	case roll < 2106:
		r.key([...]host.Key{host.KeyEscape, host.KeyEscape, host.KeyEscape, host.Key9, host.KeyF11, host.KeyQ}[p.Below(6)])
	case roll < 2108 && len(p.pads) < 4:
		p.next++
		p.pads = append(p.pads, p.next)
		r.mapper.Feed(host.Event{Kind: host.PadAdded, Device: p.next, Pad: host.PadInfo{Mapped: p.OneIn(2), Model: fmt.Sprint(p.Below(3))}})
	case roll < 2110 && pad != 0:
		p.pads = slices.DeleteFunc(p.pads, func(device int) bool { return device == pad })
		feed(host.PadRemoved, pad, 0, 0)
	case roll == 2110:
		feed(host.FocusLost, 0, 0, 0)
	case roll == 2111 && p.OneIn(3):
		r.Drop(p.quiz)
	}
}

// detours lead where random presses seldom do.
func (r *rig) detours(random *game.Rand) []scene.Scene {
	menu := r.scenes.menu
	ways := []scene.Scene{menu.Calendar.Calendar()}
	for _, o := range r.lineup.Offerings() {
		switch {
		case o.Rules.Atlas != nil:
			ways = append(ways, menu.Atlas.Map(o))
		case o.Rules.Lessons != nil:
			ways = append(ways, menu.Lessons.List(o), menu.Trophies.Room(o.Title, nil))
		case o.Rules.Campaign != nil:
			ways = append(ways, menu.Atlas.Campaign(o, func() { menu.Games.Start(game.Defaults(o.Title, o.Rules)) }))
		}
	}
	if kept := r.replays(); len(kept) > 0 {
		player, err := replay.NewPlayer(kept[random.Below(len(kept))])
		if err != nil {
			r.t.Fatal(err)
		}
		ways = append(ways, r.scenes.viewer.Watch(player, "ABC", 0))
	}
	return ways
}

// takeDetour takes each in turn, if the machine allows them.
func (p *fuzzer) takeDetour(r *rig) {
	if r.policy.IsSetUp() && r.policy.AllowsPractice() {
		ways := r.detours(&p.Rand)
		p.detours++
		r.stack.Open(ways[p.detours%len(ways)])
	}
}

// logbook counts the ticks in each scene, and those on which a game's time went backwards.
type logbook struct {
	ticks, reversals map[string]int
	match            *game.Match
	tick             int
}

func (l *logbook) note(r *rig) {
	traits := r.stack.traits()
	l.ticks[traits.Name]++
	if traits.Match == nil {
		return
	}
	if traits.Match == l.match && traits.Match.Tick() < l.tick {
		l.reversals[traits.Name]++
	}
	l.match, l.tick = traits.Match, traits.Match.Tick()
}

// check is for a soak that is long enough to get everywhere.
func (l *logbook) check(t *testing.T) {
	for _, name := range []string{"rewind", "viewer"} {
		if l.reversals[name] == 0 {
			t.Errorf("no game went backwards in %s", name)
		}
	}
	for _, name := range []string{"calendar", "campaign", "figures", "lesson", "map", "trial", "trophies"} {
		if l.ticks[name] == 0 {
			t.Errorf("it never came to %s", name)
		}
	}
}

// findWayHome does what a lost player would: waits for a cabinet to give up, or uses the mouse.
func (r *rig) findWayHome() {
	r.mapper.Feed(host.Event{Kind: host.FocusLost})
	if r.Cabinet {
		r.until("the film's end", func() bool { return r.scene() != "intro" }) // it is decoded in real time
		for r.wait(3 * delayedWait); r.scene() == "viewer" && r.stack.traits().Idle == scene.BlocksAttract; {
			r.wait(3 * delayedWait) // a replay is shown to its end
		}
		r.wait(attractWait)
		r.expect("attract")
		return
	}
	var path []string
	for !r.Done() && len(r.stack.scenes) > 1 {
		path = append(path, r.scene())
		if len(path) > 100 {
			r.t.Fatalf("there is no way out: %v", path)
		}
		way := -1
		for _, label := range []string{"Quit to menu", "Main Menu", "Leave", "Map", "Back", "OK", "Lessons"} {
			if way < 0 && r.stack.traits().Menu != nil {
				way = r.menu().Find(label)
			}
		}
		switch {
		case way >= 0 && len(path)%3 > 0:
			r.chooseItem(way)
		case r.scene() == "text entry", r.scene() == "pattern": // OK may refuse the text, and a pattern has no pause
			r.tap(controls.Escape)
		default:
			r.tap(controls.Pause)
		}
		r.wait(2 * second)
	}
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// checkPiles fails if the data folder holds more than its caps allow. It returns the bytes of replays.
func (r *rig) checkPiles() (size int) {
	allowed := 20
	for _, board := range r.Scores.Boards() {
		allowed += min(len(r.Scores.Board(board)), scores.Rows)
	}
	for folder, most := range map[string]int{"data/replays": allowed, "data/resume": 2 * (session.MaxUnfinished + 8), "data": 18, "data/medals": 50, "data/daily": days.KeptReplays} {
		names, _ := r.fs.List(folder)
		names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, "/") })
		if len(names) > most {
			r.t.Errorf("%s has %d files: %.300s", folder, len(names), fmt.Sprint(names))
		}
		for _, name := range names {
			size += len(r.fs.Get(folder + "/" + name))
		}
	}
	return size
}

// TestSoak goes on as one machine, which is switched on again whenever it quits, and now and then as a cabinet.
func TestSoak(t *testing.T) {
	fs, p := disktest.New(), &fuzzer{Rand: game.Rand(*soakSeed), quiz: lecture(t, "questions = 3")}
	total, played, stored := int(soakFor.Seconds())*second, 0, 0
	log := logbook{ticks: map[string]int{}, reversals: map[string]int{}}
	goroutines := runtime.NumGoroutine()
	var heaps []int
	for played < total && !t.Failed() {
		t.Run("run", func(t *testing.T) {
			r := build(t, fs, controls.Mouse, p.OneIn(3))
			defer r.Unfinished.Close()
			p.pads = []int{0}
			for r.Boot(); !r.Done() && played < total && !p.OneIn(12); {
				if len(heaps)%2 == 1 {
					p.takeDetour(r)
				}
				r.day += daily.Date(p.Between(-1, 2)) // a clock may go either way
				for end := played + p.Between(1, 8)*60*second; played < end && !r.Done(); played++ {
					p.act(r)
					if !r.Done() {
						r.Settings.League.Address = "" // whatever has been typed, nothing is to be contacted
						log.note(r)
					}
					r.wait(1)
					if played%7 == 0 && !r.Done() {
						r.look()
					}
				}
				r.speaker.Hush()
				if !r.Done() {
					r.Settings.League.Address, r.Portrait = "", p.OneIn(3)
					r.findWayHome()
				}
				r.writer.Flush()
				stored = r.checkPiles()
				heaps = append(heaps, heapInUse()-2*stored) // the disk is in memory too
			}
			r.Close()
			r.writer.Flush()
		})
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines have become %d", goroutines, runtime.NumGoroutine())
		}
	}
	// Every sprite is made when it is first seen, so the first half is allowed to grow.
	middle, last := slices.Max(heaps[:len(heaps)/2+1]), slices.Max(heaps[len(heaps)/2:])
	t.Logf("heap %d KB by the middle and %d KB after; %d KB stored; scenes %v", middle>>10, last>>10, stored>>10, slices.Sorted(maps.Keys(log.ticks)))
	t.Logf("steps back in time: %v", log.reversals)
	if *soakFor >= 12*time.Hour {
		log.check(t)
	}
	if last > middle+16<<20 {
		t.Error("the heap grows")
	}
}
