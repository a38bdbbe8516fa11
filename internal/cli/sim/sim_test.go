package sim

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
)

type result struct {
	lines  []string
	inputs []game.Input
	err    error
}

func run(t testing.TB, input string, change func(*Session)) (r result) {
	title := catalog.Titles[0]
	match, err := catalog.Start(game.Defaults(title, title.RuleSets[0]))
	if err != nil {
		t.Fatal(err)
	}
	recorder := replay.Record(match)
	session := Session{Match: match, Rewind: recorder.Rewind, Step: func(in game.Input) {
		r.inputs = append(r.inputs, in)
		recorder.Step(in)
	}}
	if change != nil {
		change(&session)
	}
	var out strings.Builder
	r.err = session.Run(t.Context(), strings.NewReader(input), &out)
	r.lines = slices.Collect(strings.Lines(out.String()))
	return r
}

func parse(t *testing.T, line string) (c common) {
	t.Helper()
	if err := json.Unmarshal([]byte(line), &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFirstLine(t *testing.T) {
	line := run(t, "1", nil).lines[0]
	hash := parse(t, line).Hash
	want := `{"tick":1,"score":0,"lives":3,"level":1,"player":1,"players":1,"scores":[0],"over":false,"won":false,` +
		`"cues":[],"hash":"` + hash + `","rack":{"x":24,"y":128,"alive":55},"cannon":{"x":16,"active":false},` +
		`"shots":[],"bombs":[],"saucer":null}` + "\n"
	if line != want || len(hash) != 16 {
		t.Errorf("got  %swant %s", line, want)
	}
}

func TestLinesBecomeInputs(t *testing.T) {
	r := run(t, "2 left FIRE\n\n  p2-up point=5,6 click\n0\n1\n", nil)
	want := []game.Input{
		game.Press(game.Left | game.Fire), game.Press(game.Left | game.Fire),
		{Players: [2]game.Buttons{0, game.Up}, Pointer: game.Pointer{X: 5, Y: 6, Down: true}},
		{Pointer: game.Pointer{X: 5, Y: 6}},
	}
	if r.err != nil || !slices.Equal(r.inputs, want) || len(r.lines) != 4 {
		t.Errorf("%d lines, inputs %v, error %v", len(r.lines), r.inputs, r.err)
	}
}

func TestRewindGivesTheGameThatWasNeverPlayedFurther(t *testing.T) {
	straight := run(t, "300 right\n400 fire\n0", nil).lines
	rewound := run(t, "700 left\nrewind 9999\n300 right\n500 left fire\nREWIND 500\n400 fire\n0", nil).lines
	if parse(t, rewound[1]).Tick != 0 || len(parse(t, rewound[4]).Cues) > 0 || rewound[6] != straight[2] {
		t.Errorf("got %q", rewound)
	}
	for _, line := range []string{"rewind", "rewind -1", "rewind 5 fire", "5 rewind"} {
		if _, bad := errors.AsType[*LineError](run(t, line, nil).err); !bad {
			t.Errorf("%q is taken", line)
		}
	}
}

func TestCuesAreThoseSinceThePreviousLine(t *testing.T) {
	r := run(t, "120\n1\n", nil)
	if first, second := parse(t, r.lines[0]).Cues, parse(t, r.lines[1]).Cues; !slices.Equal(first, []string{"march2", "march3"}) || len(second) > 0 {
		t.Errorf("cues are %v, then %v", first, second)
	}
}

func TestGameOverIsTheLastLine(t *testing.T) {
	for _, everyTick := range []bool{false, true} {
		r := run(t, "999999\nnonsense\n", func(s *Session) { s.EveryTick = everyTick })
		last, lines := parse(t, r.lines[len(r.lines)-1]), 1
		if everyTick {
			lines = last.Tick
		}
		if r.err != nil || !last.Over || last.Lives != 0 || len(r.lines) != lines {
			t.Errorf("%d lines ending in %+v, error %v", len(r.lines), last, r.err)
		}
	}
}

func TestAutopilotTakesOnlyTicks(t *testing.T) {
	r := run(t, "1000\nfire\n", func(s *Session) { s.Match.Options.Autopilot = true })
	if bad, ok := errors.AsType[*LineError](r.err); !ok || bad.Number != 2 || parse(t, r.lines[0]).Score == 0 {
		t.Errorf("lines %v, error %v", r.lines, r.err)
	}
}

func TestBadLines(t *testing.T) {
	for _, line := range []string{
		"-1", "1.5", "99999999999999999999", "left 5", "p2-click", "p3-left", "point=1", "point=224,0", strings.Repeat("a", 5000),
	} {
		r := run(t, "1\r\n\r\n"+line+"\r\n1\r\n", nil)
		if bad, ok := errors.AsType[*LineError](r.err); !ok || bad.Number != 3 || len(r.lines) != 1 {
			t.Errorf("%.20q: %d lines, error %v", line, len(r.lines), r.err)
		}
	}
}

func TestInputAsPeopleSaveIt(t *testing.T) {
	const clean = "130\n20 right\nfire\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		"\ufeff" + clean, utf16, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.TrimSpace(clean), strings.ReplaceAll(clean, " ", "\t"),
	} {
		if r := run(t, saved, nil); r.err != nil || !slices.Equal(r.lines, run(t, clean, nil).lines) {
			t.Errorf("%q: %v, error %v", saved, r.lines, r.err)
		}
	}
}

func FuzzInput(f *testing.F) {
	f.Add("130\n20 right p2-fire\r\npoint=3,4 click\n")
	f.Fuzz(func(t *testing.T, input string) {
		if err := run(t, input, nil).err; err != nil && !errors.As(err, new(*LineError)) && !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%v is not blamed on a line", err)
		}
	})
}
