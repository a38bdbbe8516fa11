// Package setup is the first boot's questions, and the screens about the controls themselves.
package setup

import (
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/store/settings"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Settings *settings.Store
	// Describe names a control for a person.
	Describe func(controls.Touch) string
	// Attract is where the first boot ends.
	Attract func() scene.Scene
}
