package game

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

// marker is a game that only says which revision's New made it.
type marker struct {
	Game
	revision int
}

func startAs(revision int) func(Options) Game {
	return func(Options) Game { return marker{revision: revision} }
}

var (
	oldSwitch = Switch{ID: "old", Values: []int{0, 1}}
	newSwitch = Switch{ID: "new", Values: []int{0, 1}}

	first = &RuleSet{
		ID: "standard", Revision: 1, HasDifficulty: true, MaxLevel: 3, MaxPlayers: 2, Together: true, New: startAs(1),
		LevelNames: []string{"Meadow", "Dunes", "Tundra"}, Switches: []Switch{oldSwitch, MoreLives},
		Packs: []*Pack{{ID: "general"}, {ID: "old"}},
	}
	second = first.Revise(func(next *RuleSet) {
		next.HasDifficulty, next.MaxLevel, next.MaxPlayers, next.Together = false, 2, 1, false
		next.LevelNames = []string{"Harbour", "Tundra"}
		next.Switches = []Switch{newSwitch, MoreLives}
		next.Packs = []*Pack{{ID: "general"}, {ID: "new"}}
		next.New = startAs(2)
	})
	third = second.Revise(func(next *RuleSet) {
		next.SharesTables = true
		next.New = startAs(3)
	})
	fourth = third.Revise(func(next *RuleSet) { next.New = startAs(4) })
	title  = &Title{ID: "test"}
)

func TestAMatchPlaysTheRevisionThatItsOptionsName(t *testing.T) {
	tables := map[int]int{1: 1, 2: 2, 3: 2, 4: 4}
	for rules := range fourth.Revisions() {
		options := Defaults(title, rules)
		match, err := NewMatch(title, fourth, options)
		if err != nil || match.Rules != rules || match.Game.(marker).revision != rules.Revision {
			t.Fatalf("revision %d gives %+v, %v", rules.Revision, match, err)
		}
		if fourth.New(options).(marker).revision != rules.Revision || rules.TableRevision() != tables[rules.Revision] {
			t.Errorf("revision %d is started wrongly, or ranks on %d", rules.Revision, rules.TableRevision())
		}
		delete(tables, rules.Revision)
	}
	if len(tables) > 0 {
		t.Errorf("%v are not listed", tables)
	}
}

func TestOptionsAreHeldToTheirOwnRevision(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Options)
		onlyIn int
	}{
		"level":      {func(o *Options) { o.Level = 3 }, 1},
		"players":    {func(o *Options) { o.Players = 2 }, 1},
		"difficulty": {func(o *Options) { o.Difficulty = Hard }, 1},
		"old switch": {func(o *Options) { *o = o.With(oldSwitch, 1) }, 1},
		"new switch": {func(o *Options) { *o = o.With(newSwitch, 1) }, 2},
		"old pack":   {func(o *Options) { o.Quiz.Pack = "old" }, 1},
		"new pack":   {func(o *Options) { o.Quiz.Pack = "new" }, 2},
	} {
		for rules := range second.Revisions() {
			options := Defaults(title, rules)
			c.change(&options)
			if err := second.Check(options); (err == nil) != (rules.Revision == c.onlyIn) {
				t.Errorf("%s in revision %d gives %v", name, rules.Revision, err)
			}
		}
	}
	if err := second.Check(Defaults(title, third)); !errors.Is(err, ErrTooNew) || !strings.Contains(err.Error(), "revision 3") {
		t.Errorf("a later revision gives %v", err)
	}
}

func TestUpgradeKeepsWhatTheNewRevisionOffers(t *testing.T) {
	old := Defaults(title, first).For(2).With(oldSwitch, 1).With(MoreLives, 2)
	old.Difficulty, old.Level, old.Together = Hard, 3, true
	old.Quiz = Quiz{Pack: "old", Count: 5}

	want := Defaults(title, second).With(MoreLives, 2)
	want.Level = 2 // Tundra
	want.Quiz = Quiz{Count: 5}
	if got := second.Upgrade(old); !reflect.DeepEqual(got, want) || second.Check(got) != nil {
		t.Errorf("got %+v", got)
	}
	if got := first.Upgrade(old); !reflect.DeepEqual(got, old) {
		t.Errorf("within one revision, got %+v", got)
	}
	old.Level = 2
	if got := second.Upgrade(old); got.Level != 1 {
		t.Errorf("a map that has gone becomes level %d", got.Level)
	}
}

// Before Revise, one RuleSet stood for all of its revisions, and New chose between them.
func TestARuleSetWithoutReviseStillPlaysItsEarlierRevisions(t *testing.T) {
	rules := &RuleSet{Revision: 2, MaxLevel: 1, MaxPlayers: 1, New: func(o Options) Game { return marker{revision: o.Revision} }}
	options := Defaults(title, rules)
	options.Revision = 1
	if match, err := NewMatch(title, rules, options); err != nil || match.Game.(marker).revision != 1 || rules.TableRevision() != 1 {
		t.Errorf("got %+v, %v", match, err)
	}
}

func TestTheReleasedFieldsStillSayWhatTheyDid(t *testing.T) {
	keys := (&Title{Keys: EnterIsAlt | RIsAlt | QQuits}).AllShortcuts()
	want := []Shortcut{{Key: "Enter", Buttons: Alt}, {Key: "R", Buttons: Alt, Preferred: true}, {Key: "Q", Quits: true}}
	if !reflect.DeepEqual(keys, want) {
		t.Errorf("the shortcuts are %+v", keys)
	}
	if (&RuleSet{Brief: true}).RematchOffer() == nil || first.RematchOffer() != nil {
		t.Error("Brief does not ask for a rematch")
	}
	if label := title.LevelLabel(first); label != "Map" || (&Match{}).Resume() != Alt {
		t.Errorf("named levels are called %q, and a pause is ended by %v", label, (&Match{}).Resume())
	}
}
