// Package gametest has what the tests of every game need.
package gametest

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

// Fonts returns the cabinet's faces without SDL.
func Fonts() game.Fonts {
	text, bold := assets.SourceFaces()
	return game.Fonts{Text: text, Bold: bold, Prose: text, Code: assets.CodeFace(nil)}
}

// LongRun is the ticks of a test of endurance. Under an emulator, -short makes it fewer.
func LongRun() int {
	if testing.Short() {
		return 20_000
	}
	return 1_000_000
}

// Monkey is a pilot that presses anything, for a few ticks at a time.
type Monkey struct {
	Rand  game.Rand
	input game.Input
}

// Next implements game.Pilot.
func (m *Monkey) Next() game.Input {
	if m.Rand.OneIn(6) {
		m.input.Players[m.Rand.Below(game.MaxPlayers)] = game.Buttons(m.Rand.Below(64))
	}
	if m.Rand.OneIn(20) {
		m.input.Pointer = game.Pointer{X: int16(m.Rand.Between(-20, 500)), Y: int16(m.Rand.Between(-20, 380)), Down: m.Rand.OneIn(2)}
	}
	return m.input
}

// Snapshot saves the game's picture in the folder that $SCENES names, if any,
// for a person to look at. It draws the picture in any case.
func Snapshot(t *testing.T, title *game.Title, drawer interface {
	Draw(*render.Canvas, *game.View)
}, name string) *render.Canvas {
	t.Helper()
	canvas := render.NewCanvas(title.Tube.W, title.Tube.H)
	drawer.Draw(canvas, &game.View{Fonts: Fonts(), FireName: "Space", AltName: "Shift", Keyboard: true})
	if folder := os.Getenv("SCENES"); folder != "" {
		var file bytes.Buffer
		err := errors.Join(png.Encode(&file, canvas.Image()), os.WriteFile(filepath.Join(folder, title.ID+"-"+name+".png"), file.Bytes(), 0o644))
		if err != nil {
			t.Error(err)
		}
	}
	return canvas
}

// Heard reports whether the game's last tick started a sound.
func Heard(g game.Game, name string) bool {
	for _, cue := range g.Cues() {
		if cue.Name == name {
			return true
		}
	}
	return false
}
