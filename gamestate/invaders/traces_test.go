package invaders

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// trace is a game of the original program. testdata/traces/README.md gives the format.
type trace struct {
	Args    []string
	Input   []string
	Ticks   int
	Pauses  [][2]int
	Changes map[string][][]any
}

func readTraces(t *testing.T) map[string]*trace {
	t.Helper()
	paths, _ := filepath.Glob("testdata/traces/*.json")
	want(t, "traces", len(paths), 12)
	traces := map[string]*trace{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		read := &trace{}
		if err := json.Unmarshal(text, read); err != nil {
			t.Fatal(err)
		}
		traces[filepath.Base(path)] = read
	}
	return traces
}

func (tr *trace) options(t *testing.T) game.Options {
	t.Helper()
	options := game.Defaults(Title, latest1978)
	flags := flag.NewFlagSet("sim", flag.ContinueOnError)
	flags.IntVar(&options.Players, "players", 1, "")
	flags.IntVar(&options.Level, "level", 1, "")
	peaceful := flags.Bool("no-bombs", false, "")
	if err := flags.Parse(tr.Args); err != nil {
		t.Fatal(err)
	}
	if *peaceful {
		noBombs(&options)
	}
	return options
}

func (tr *trace) buttons() (byTick []game.Buttons) {
	names := map[string]game.Buttons{"left": game.Left, "right": game.Right, "fire": game.Fire}
	for _, line := range tr.Input {
		words := strings.Fields(line)
		ticks, _ := strconv.Atoi(words[0])
		var held game.Buttons
		for _, word := range words[1:] {
			held |= names[word]
		}
		byTick = append(byTick, slices.Repeat([]game.Buttons{held}, ticks)...)
	}
	return byTick
}

func (tr *trace) paused(tick int) bool {
	return slices.ContainsFunc(tr.Pauses, func(p [2]int) bool { return tick >= p[0] && tick <= p[1] })
}

// value is a field at the end of a tick, as text.
func (tr *trace) value(field string, tick int) string {
	changes := tr.Changes[field]
	later, _ := slices.BinarySearchFunc(changes, tick+1, func(change []any, tick int) int { return int(change[0].(float64)) - tick })
	return fmt.Sprint(changes[later-1][1:]...)
}

// tracedFields is what `upright sim` would print, in a trace's terms.
func tracedFields(m *machine) map[string]string {
	status, seen, none := m.Status(), m.Observe().(art.Observation), fmt.Sprint(nil)
	fields := map[string]string{
		"score": fmt.Sprint(status.Current().Score % 10_000), "lives": fmt.Sprint(status.Current().Lives),
		"level": fmt.Sprint(status.Current().Level), "player": fmt.Sprint(status.Active + 1), "over": fmt.Sprint(status.Over),
		"alive": fmt.Sprint(seen.Rack.Alive), "x": fmt.Sprint(seen.Cannon.X), "active": fmt.Sprint(seen.Cannon.Active),
		"rack": none, "shot": none, "rol": none, "plu": none, "squ": none, "saucer": none,
	}
	if seen.Rack.Alive > 0 {
		fields["rack"] = fmt.Sprint(seen.Rack.X, seen.Rack.Y)
	}
	for _, s := range seen.Shots {
		fields["shot"] = fmt.Sprint(s.X, s.Y)
	}
	for _, b := range seen.Bombs {
		fields[b.Kind[:3]] = fmt.Sprint(b.X, b.Y)
	}
	if seen.Saucer != nil {
		fields["saucer"] = fmt.Sprint(seen.Saucer.X)
	}
	return fields
}

// firstDifference plays a trace, and says where the rules first part from it.
func (tr *trace) firstDifference(t *testing.T, rules *revision) error {
	t.Helper()
	m, buttons := newMachine(rules, tr.options(t)), tr.buttons()
	for tick := 1; tick <= tr.Ticks; tick++ {
		m.Step(game.Press(buttons[tick-1]))
		if tr.paused(tick) {
			continue
		}
		for field, got := range tracedFields(m) {
			mayBeEarly := field == "score" || field == "lives"
			if expected := tr.value(field, tick); got != expected && (!mayBeEarly || got != tr.value(field, tick+1)) {
				return fmt.Errorf("on tick %d, %s is %s, and should be %s", tick, field, got, expected)
			}
		}
	}
	return nil
}

func TestRevision2MatchesEveryTraceOnEveryTick(t *testing.T) {
	for name, tr := range readTraces(t) {
		if err := tr.firstDifference(t, &revision2); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheTracesNeedEachCorrection(t *testing.T) {
	traces := readTraces(t)
	for rule, test := range map[string]struct {
		trace string
		undo  func(*revision)
	}{
		"A48":        {"06-clear-wave.json", func(r *revision) { r.wipe.wavePhases += 2 }},
		"A48, phase": {"10-two-waves-extra-life.json", func(r *revision) { r.wipe.wavePhases++ }},
		"A49":        {"02-idle-two-players.json", func(r *revision) { r.wipe.secondPlayerPhases = 0 }},
		"A50":        {"07-late-reload.json", func(r *revision) { r.bombs.latchedPace = false }},
		"A51":        {"05-landing-kill.json", func(r *revision) { r.player.owesPoints = false }},
		"the shield": {"08-random.json", func(r *revision) { r.sprites = revision1.sprites }},
	} {
		rules := revision2
		test.undo(&rules)
		if traces[test.trace].firstDifference(t, &rules) == nil {
			t.Errorf("%s matches without %s", test.trace, rule)
		}
	}
}
