package gamestate

import (
	"image"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

// decorated is a scene on the cabinet's tube that asks for a title's side art.
type decorated struct {
	scene.Scene
	title *game.Title
}

func (d decorated) Traits() scene.Traits { return scene.Traits{Decor: d.title} }

func TestASceneOnTheCabinetsTubeMayHaveATitlesSides(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	title := *catalog.Titles[0]
	title.Face = &game.Face{PaintSide: func(c *render.Canvas, _ bool) { c.Clear(render.White) }}
	r.stack.Push(decorated{r.stack.top(), &title})
	art, _ := r.PaintSurround(image.Pt(1280, 720), 0.125)
	if _, green, _, _ := art.At(30, 300).Channels(); green < 150 {
		t.Errorf("the side is %x", art.At(30, 300))
	}
}

func TestACabinetThatCannotRewindDoesNotListIt(t *testing.T) {
	for lines, listed := range map[string]bool{"": true, "[cabinet]\nset_up = true\ncoins_per_credit = 1": false} {
		fs := disktest.New()
		fs.Put("data/settings.toml", []byte(lines))
		r := build(t, fs, controls.Keyboard, !listed)
		title := catalog.Titles[0]
		r.playWithEveryone(title, title.RuleSets[0])
		r.stage.Labels = &controls.Labels{Rewind: "LB"}
		r.letters = []rune{}
		r.PaintSurround(image.Pt(1280, 720), 0.25)
		if strings.Contains(string(r.letters), "Rewind") != listed {
			t.Errorf("with %q, the cards say %s", lines, string(r.letters))
		}
	}
}

func TestOnlyPlayThatIsUnderWayIsNoBreak(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.wait(second)
	if !r.AtBreak() {
		t.Error("a menu is no break")
	}
	title := catalog.Titles[0]
	r.playWithEveryone(title, title.RuleSets[0])
	if r.AtBreak() {
		t.Error("play is a break")
	}
	r.pause()
	if !r.AtBreak() {
		t.Error("a pause is no break")
	}
}
