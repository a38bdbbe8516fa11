package viewer

import (
	"image"
	"strconv"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

var icons = render.MustParseSheet(assets.ViewerIcons)

const (
	// top is the room above the game.
	top = 4
	// inputWidth is the room that the player's buttons take beside it.
	inputWidth = 28
)

// Draw gives the game its own pixels, so that nothing covers any of it.
func (v *viewer) Draw(c *render.Canvas) {
	view := v.GameView(v.highScore)
	v.field.Paint(c, v.player.Match, top, ui.Night, func(picture *render.Canvas) {
		v.player.Draw(picture, view)
		if v.backwards {
			widget.DrawTape(picture, v.Theme, true)
		}
	})
	c.Frame(v.field.Area.Inset(-1), ui.Edge)
	if v.coached {
		v.field.DrawCoach(c, v.player.Match, view, inputWidth)
	}
	v.drawInput(c)

	left, right := 20, c.W-20
	y := v.field.Area.Max.Y + 4 + (c.H-v.field.Area.Max.Y-56)/2
	v.drawCaption(c, left, right, y)
	v.drawTimeline(c, image.Rect(left, y+12, right, y+15))
	width := min(right-left, 24*len(v.menu.Items))
	v.menu.Unlit = v.onTimeline
	v.menu.Draw(c, v.Theme, render.Rect((c.W-width)/2, y+21, width, 15))
	v.drawHints(c)
}

func (v *viewer) drawCaption(c *render.Canvas, left, right, y int) {
	name := v.rival.Name
	if v.player.Options.IsPractice() {
		name += ", practice"
	}
	if word := v.player.Rules.ProgressWord; word != "" {
		name += " · " + word + " " + strconv.Itoa(v.player.Status().Current().Level)
	}
	v.Theme.Text.In(ui.Amber).Left(c, left, y, name)
	speed := strconv.Itoa(v.speed/usualSpeed) + "×"
	if v.speed < usualSpeed {
		speed = "1/" + strconv.Itoa(usualSpeed/v.speed) + "×"
	}
	if v.paused {
		speed = "Tick " + strconv.Itoa(v.player.Tick())
	}
	v.Theme.Text.In(ui.Cyan).Center(c, c.W/2, y, speed)
	v.Theme.Text.Right(c, right, y, ui.Clock(v.target)+" / "+ui.Clock(v.player.End()))
}

func (v *viewer) drawHints(c *render.Canvas) {
	choose, back := ui.Hint{Control: v.Labels.Confirm, Verb: v.menu.Focused().Label}, ui.Hint{Control: v.Labels.Back, Verb: "Leave"}
	switch {
	case v.onTimeline && v.Labels.Points:
		v.Theme.Hints(c, ui.Hint{Control: "Click or drag", Verb: "Seek"}, back)
	case v.onTimeline:
		v.Theme.Hints(c, ui.Hint{Control: v.Labels.Adjust, Verb: "Seek"}, ui.Hint{Control: v.Labels.Along, Verb: "Buttons"}, back)
	case v.Labels.Points:
		v.Theme.Hints(c, choose, back)
	default:
		v.Theme.Hints(c, choose, ui.Hint{Control: v.Labels.Up, Verb: "Timeline"}, back)
	}
}

func (v *viewer) drawIcon(c *render.Canvas, r image.Rectangle, name string, focused bool) {
	if name == "pause" && (v.paused || v.player.Done()) {
		name = "play"
	}
	color := ui.Dim
	if name == "whistle" && v.coached {
		color = ui.Cyan
	} else if focused && !v.onTimeline {
		color = render.White
	}
	icon := icons[name][0]
	c.Stamp(icon, r.Min.X+(r.Dx()-icon.W)/2, r.Min.Y+(r.Dy()-icon.H)/2, 1, color)
}

// drawInput shows the buttons beside the game: on the left, and for a second player at once, on the right.
func (v *viewer) drawInput(c *render.Canvas) {
	in, y := v.player.Input, v.field.Area.Max.Y-60
	if v.player.Rules.Commands {
		in = in.With(game.NoCommand) // it would show as the second player's stick
	}
	buttons := in.Players[0] | in.Players[1]
	if v.player.Options.Together {
		buttons = in.Players[0]
		drawButtons(c, v.field.Area.Max.X+inputWidth/2, y, in.Players[1])
	}
	drawButtons(c, v.field.Area.Min.X-inputWidth/2, y, buttons)
	if at := image.Pt(int(in.Pointer.X), int(in.Pointer.Y)).Add(v.field.Area.Min); in.Pointer.Down && at.In(v.field.Area) {
		c.Ring(at.X, at.Y, 4, ui.Amber)
	}
}

// drawButtons fills what is pressed, and outlines the rest.
func drawButtons(c *render.Canvas, x, y int, held game.Buttons) {
	for _, key := range [...]struct {
		button game.Buttons
		dx, dy int
	}{{game.Left, -6, 0}, {game.Right, 6, 0}, {game.Up, 0, -6}, {game.Down, 0, 6}} {
		cell := render.Rect(x+key.dx-3, y+key.dy-3, 7, 7)
		c.Frame(cell, ui.Edge)
		if held.Has(key.button) {
			c.Fill(cell.Inset(1), ui.Amber)
		}
	}
	for i, button := range [...]game.Buttons{game.Fire, game.Alt} {
		c.Ring(x, y+21+14*i, 5, ui.Edge)
		if held.Has(button) {
			c.Disc(x, y+21+14*i, 4, [...]render.Color{ui.Rose, ui.Cyan}[i])
		}
	}
}
