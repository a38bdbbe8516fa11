package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func TestAnUnknownOptionNeedsANewerUpright(t *testing.T) {
	played := sample(t)
	head, _ := nextChunk(JournalHead(1, played.Options))
	for from, to := range map[string]string{
		`"format":`: `"rewound":true,"format":`,
		`"seed":`:   `"rewound":true,"seed":`,
		`"level":`:  `"quiz":{"rewound":true},"level":`,
	} {
		edit := func(text []byte) []byte { return bytes.Replace(text, []byte(from), []byte(to), 1) }
		_, replayErr := Decode(bytes.NewReader(pack(edit(unpacked(played)))))
		_, journalErr := DecodeJournal(chunk(edit(head)))
		for _, err := range []error{replayErr, journalErr} {
			if !errors.Is(err, game.ErrTooNew) || !strings.Contains(err.Error(), `"rewound"`) {
				t.Errorf("%s gives %v", to, err)
			}
		}
	}
	played.Options.Switches = map[string]int{"rewound": 1}
	if err := played.Verify(); !errors.Is(err, game.ErrTooNew) || !strings.Contains(err.Error(), `"rewound"`) {
		t.Errorf("an unknown switch gives %v", err)
	}
}

// The first release ignores a field that it does not know. A game that uses a new one must
// therefore be written in a higher format, or that release would rank it as a plain game.
func TestFormatOneHasTheFieldsThatItWasReleasedWith(t *testing.T) {
	var names []string
	for _, kind := range []reflect.Type{reflect.TypeFor[game.Options](), reflect.TypeFor[game.Quiz](), reflect.TypeFor[game.Question]()} {
		for field := range kind.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			var options game.Options
			// Each of these sets the field only if it is of that kind.
			for _, form := range []string{`{%q:true}`, `{%q:"a"}`, `{"quiz":{%q:[1]}}`, `{"quiz":{"questions":[{%q:"a"}]}}`, `{"quiz":{"questions":[{%q:["a"]}]}}`} {
				_ = json.Unmarshal(fmt.Appendf(nil, form, name), &options)
			}
			if formatFor(options) == 1 {
				names = append(names, name)
			}
		}
	}
	released := strings.Fields(`game rules revision difficulty seed level players together switches quiz autofire slow seed_chosen autopilot
		pack count seconds name questions retry
		text choices right kept`)
	if !slices.Equal(names, released) {
		t.Errorf("the fields are %v", names)
	}
}
