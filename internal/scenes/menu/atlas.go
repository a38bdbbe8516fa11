package menu

import (
	"fmt"

	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// atlasItems leads to the map, which with its endless tries would make a coin last for ever.
func (w *welcome) atlasItems() []ui.Item {
	atlas := w.offering.Rules.Atlas
	if atlas == nil || !w.AllowsPractice() {
		return nil
	}
	help := fmt.Sprintf("Against the clock. %d of %d cleared.", w.Atlas.Cleared(w.offering), len(atlas.Trials()))
	return []ui.Item{widget.Link(w.Stage, atlas.Name, help, func() scene.Scene { return w.Atlas.Map(w.offering) })}
}
