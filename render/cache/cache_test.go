package cache

import "testing"

// counting returns a value that is the number of times it has been painted.
func counting() func() int {
	times := 0
	return Value(func() int {
		times++
		return times
	})
}

func run(frames int, shown ...func() int) (sweeps int) {
	for range frames {
		for _, picture := range shown {
			picture()
		}
		if Tick() {
			sweeps++
		}
	}
	return sweeps
}

func TestANewPictureDisplacesOnlyThoseOutOfUse(t *testing.T) {
	old, steady, next := counting(), counting(), counting()
	run(2*patience, old, steady)
	if sweeps := run(3*patience, steady, next); sweeps != 1 {
		t.Errorf("%d sweeps", sweeps)
	}
	if got, want := [...]int{old(), steady(), next()}, [...]int{2, 1, 1}; got != want {
		t.Errorf("painted %v times, want %v", got, want)
	}
}

func TestAPauseDropsNothing(t *testing.T) {
	picture := counting()
	run(2*patience, picture)
	run(10 * patience)
	if picture() != 1 {
		t.Error("it was painted again")
	}
}

func TestAKeptPictureAllocatesNothing(t *testing.T) {
	picture := counting()
	if allocations := testing.AllocsPerRun(2*patience, func() { run(1, picture) }); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}
