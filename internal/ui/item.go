package ui

import (
	"image"
	"slices"

	"upright/render"
)

// Item is one line of a menu: a button, a list or a slider.
type Item struct {
	Label string
	Help  string // shown while the item has the focus

	// Do makes the item a button.
	Do func()
	// Value and Step make it a list. Step moves by -1 or 1.
	Value func() string
	Step  func(by int)
	// Slider makes it a slider.
	Slider *Slider
	// Click, if set, takes a click at a place in the item's cell, in place of Do and Step.
	Click func(at image.Point, cell image.Rectangle)
	// Area puts the item in a place of its own. Every item of its menu must then have one.
	Area image.Rectangle
	// Inert keeps the focus away.
	Inert bool
	// Paint, if set, draws the item in place of its label.
	Paint func(c *render.Canvas, r image.Rectangle, focused bool)
}

// Slider is a number with limits.
type Slider struct {
	Min, Max, Notch int
	Get             func() int
	Set             func(int)
}

// Button returns an item that does something.
func Button(label string, do func()) Item { return Item{Label: label, Do: do} }

// List returns an item that goes round a list of choices.
func List[T comparable](label string, choices []T, name func(T) string, get func() T, set func(T)) Item {
	return Item{
		Label: label,
		Value: func() string { return name(get()) },
		Step:  func(by int) { set(choices[(slices.Index(choices, get())+by+len(choices))%len(choices)]) },
	}
}

// Toggle returns an item that is off or on.
func Toggle(label string, get func() bool, set func(bool)) Item {
	names := map[bool]string{false: "Off", true: "On"}
	return List(label, []bool{false, true}, func(on bool) string { return names[on] }, get, set)
}

// Explained returns the item with a line of help.
func (i Item) Explained(help string) Item {
	i.Help = help
	return i
}

// moveTo sets the nearest notch, and reports whether that was a change.
func (s *Slider) moveTo(value int) bool {
	value = min(max(s.Min+(value-s.Min+s.Notch/2)/s.Notch*s.Notch, s.Min), s.Max)
	if value == s.Get() {
		return false
	}
	s.Set(value)
	return true
}
