package menu

import (
	"fmt"

	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// onCampaign is false on a lecturer's questions, where any level may be played.
func (w *welcome) onCampaign() bool {
	return w.offering.Rules.Campaign != nil && (w.picker == nil || w.picker.IsBuiltIn())
}

func (w *welcome) campaignItems() []ui.Item {
	if !w.onCampaign() {
		return nil
	}
	help := "Choose where to play."
	if w.Campaigns.KeepsStars() {
		won, all := w.Campaigns.Total(w.offering)
		help += fmt.Sprintf(" %d of %d stars won.", won, all)
	}
	return []ui.Item{widget.Link(w.Stage, "Campaign", help, func() scene.Scene { return w.Atlas.Campaign(w.offering, w.start) })}
}

func (w *welcome) openLevelItem() ui.Item {
	o := w.offering
	get := func() int { return w.Campaigns.Current(o) }
	set := func(level int) { w.Campaigns.Choose(o, level) }
	item := ui.List(o.Title.LevelLabel(o.Rules), w.Campaigns.OpenLevels(o), o.Rules.LevelName, get, set)
	if w.Campaigns.KeepsStars() {
		item.Help = "A star on one opens the next."
	}
	return item
}
