package widget

import (
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// Bind ties a field of the settings to a menu item. Setting it takes effect at once, and is saved.
func Bind[T any](store *settings.Store, field *T) (get func() T, set func(T)) {
	get = func() T { return *field }
	set = func(value T) { store.Change(func(*settings.Settings) { *field = value }) }
	return get, set
}

// Toggle returns the item for a setting that is off or on.
func Toggle(store *settings.Store, label string, field *bool, help string) ui.Item {
	get, set := Bind(store, field)
	return ui.Toggle(label, get, set).Explained(help)
}

// Slider returns the item for a setting that is a number.
func Slider(store *settings.Store, label string, field *int, low, high int, help string) ui.Item {
	const notches = 18 // roughly, across the whole track
	get, set := Bind(store, field)
	return ui.Item{Label: label, Help: help, Slider: &ui.Slider{Min: low, Max: high, Notch: max(high/notches, 1), Get: get, Set: set}}
}

// List returns the item for a setting that is one of some choices.
func List[T comparable](store *settings.Store, label string, field *T, choices []T, name func(T) string, help string) ui.Item {
	get, set := Bind(store, field)
	return ui.List(label, choices, name, get, set).Explained(help)
}
