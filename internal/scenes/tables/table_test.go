package tables

import (
	"slices"
	"testing"

	"upright/gamestate/game/gametest"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

func TestALeagueNameIsShownToItsLastLetter(t *testing.T) {
	for _, size := range [][2]int{{ui.Width, ui.Height}, {ui.Height, ui.Width}} {
		for _, timed := range []bool{false, true} {
			draw := func(name string) []render.Color {
				rows := []scores.Entry{{Name: name, Score: 1_234_560, Level: 12, Ticks: 4000, Date: "2026-12-30"}}
				shown := table{theme: ui.NewTheme(gametest.Fonts()), rows: rows, remote: true, timed: timed}
				c := render.NewCanvas(size[0], size[1])
				area := shown.drawFrame(c, 1)
				shown.drawRow(c, area, 0)
				return c.Pix
			}
			if slices.Equal(draw("MARGARETHA BROWN"), draw("MARGARETHA BROWS")) {
				t.Errorf("at %v, timed %v, the last letter is not drawn", size, timed)
			}
		}
	}
}
