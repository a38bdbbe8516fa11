package ruletest

import (
	"maps"
	"reflect"
	"slices"

	"upright/gamestate/game"
)

const (
	sampleGap = 97  // ticks between the states that are tried
	lookAhead = 120 // ticks in which a change must show
	triesEach = 3   // changes to each field of each state
)

// UnhashedFields returns the fields of a game's state that its rules use and its hash
// leaves out. At many points of a game it changes one number at a time. If the hash
// then stays the same but the game goes on differently, the hash has missed that
// field. It follows no pointers, since those lead to content that never changes.
//
// start must return a Snapshotter, and the same game each time.
func UnhashedFields(start func() game.Game, inputs []game.Input) []string {
	original, copied := start(), start()
	random, missed := game.Rand(1), map[string]bool{}
	fields := fieldsOf(nil, field{}, reflect.TypeOf(copied).Elem())
	for tick := 0; tick < len(inputs) && !original.Status().Over; tick++ {
		if tick%sampleGap == 0 {
			saved := original.(game.Snapshotter).Snapshot(nil)
			future := inputs[tick:min(tick+lookAhead, len(inputs))]
			copied.(game.Snapshotter).Restore(saved)
			expected := playOn(copied, future)
			for _, f := range slices.Repeat(fields, triesEach) {
				copied.(game.Snapshotter).Restore(saved)
				missed[f.name] = missed[f.name] || f.isMissed(copied, future, expected, &random)
			}
		}
		original.Step(inputs[tick])
	}
	maps.DeleteFunc(missed, func(_ string, isMissed bool) bool { return !isMissed })
	return slices.Sorted(maps.Keys(missed))
}

// playOn returns the hash after some more ticks.
func playOn(g game.Game, inputs []game.Input) uint64 {
	for _, in := range inputs {
		if !g.Status().Over {
			g.Step(in)
		}
	}
	return g.Hash()
}

// field is the way to a number or a flag. A step is a field's index, or anyElement.
type field struct {
	name  string
	steps []int
}

const anyElement = -1

func (f field) then(name string, step int) field {
	return field{f.name + name, append(slices.Clone(f.steps), step)}
}

func fieldsOf(fields []field, path field, t reflect.Type) []field {
	zero := reflect.Zero(t)
	switch {
	case t == reflect.TypeFor[game.Voice](), t == reflect.TypeFor[game.EventLog]():
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			fields = fieldsOf(fields, path.then("."+t.Field(i).Name, i), t.Field(i).Type)
		}
	case t.Kind() == reflect.Array, t.Kind() == reflect.Slice:
		fields = fieldsOf(fields, path.then("[]", anyElement), t.Elem())
	case t.Kind() == reflect.Bool, zero.CanInt(), zero.CanUint():
		fields = append(fields, path)
	}
	return fields
}

// isMissed changes the field, plays on, and changes it back.
func (f field) isMissed(g game.Game, future []game.Input, expected uint64, random *game.Rand) bool {
	value, found := f.find(g, random)
	if !found {
		return false
	}
	before := reflect.New(value.Type()).Elem()
	before.Set(value)
	// Restore leaves alone what is fixed for the whole game.
	defer value.Set(before)
	// A state that play cannot reach may index out of range, which proves nothing.
	defer func() { _ = recover() }()

	hash := g.Hash()
	disturb(value, random)
	return g.Hash() == hash && playOn(g, future) != expected
}

// find favours the first elements of a list, where a pool keeps the living.
func (f field) find(g game.Game, random *game.Rand) (value reflect.Value, found bool) {
	value = reflect.ValueOf(g).Elem()
	for _, step := range f.steps {
		switch {
		case step != anyElement:
			value = value.Field(step)
		case value.Len() == 0:
			return value, false
		default:
			value = value.Index(random.Below(1 + random.Below(value.Len())))
		}
	}
	// A value that was reached through an unexported field cannot be set as it is.
	return reflect.NewAt(value.Type(), value.Addr().UnsafePointer()).Elem(), true
}

func disturb(value reflect.Value, random *game.Rand) {
	by := [...]int64{1, -1, 16, -60, 100, int64(game.Px(9))}[random.Below(6)]
	switch {
	case value.CanInt():
		value.SetInt(value.Int() + by)
	case value.CanUint():
		value.SetUint(value.Uint() + uint64(by))
	default:
		value.SetBool(!value.Bool())
	}
}

// Inputs returns what a pilot presses in so many ticks of a game, which it plays.
func Inputs(g game.Game, pilot game.Pilot, ticks int) (inputs []game.Input) {
	for len(inputs) < ticks && !g.Status().Over {
		in := pilot.Next()
		g.Step(in)
		inputs = append(inputs, in)
	}
	return inputs
}
