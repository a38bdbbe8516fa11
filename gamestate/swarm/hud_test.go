package swarm

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

// band returns the pixels of some rows of the picture.
func (w *world) band(top, bottom int) []render.Color {
	c := render.NewCanvas(width, height)
	w.Draw(c, &game.View{Fonts: gametest.Fonts()})
	return c.Pix[top*width : bottom*width]
}

func TestMissedDropsStayOutOfTheGauges(t *testing.T) {
	w, _ := stillWater(voyageAt(shallowsStage))
	clean := w.band(chainTop, height)
	for y := 250; y <= height; y++ {
		w.blob = blob{falling: true, divided: 100, at: game.At(width/2, y)}
		if !slices.Equal(w.band(chainTop, height), clean) {
			t.Fatalf("they show at %d", y)
		}
	}
}

func TestABossGaugeShowsDamageToEachPart(t *testing.T) {
	for _, level := range bossStages[:4] {
		w := faceBoss(t, voyageAt(level))
		for i := range w.stage.titan.parts {
			before := w.band(35, 37)
			w.enemies[1+i].health -= 2
			expect(t, "the gauge is as it was", slices.Equal(w.band(35, 37), before), false)
		}
	}
}
