package menu

import (
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/internal/ui"
	"upright/render"
)

const (
	// plaqueHeight is the room under a cabinet for its best score.
	plaqueHeight = 26
	// A row of cabinets keeps this much floor and wall to itself.
	rowHeight = cabinetHeight + plaqueHeight
)

// room is the picture of the main menu, without what moves.
type room struct {
	picture render.Canvas
	places  []image.Rectangle // of the cabinets, when it was painted
	scratch render.Canvas
}

// place stands the cabinets in one row, or on a portrait screen in two, with the buttons below.
func (s *mainMenu) place(tube render.Tube) {
	perRow, top, buttonsY := len(s.cabinets), 84, tube.H-ui.FooterHeight-24
	if tube.H > tube.W && perRow > 3 {
		perRow, top, buttonsY = (perRow+1)/2, 38, tube.H-ui.FooterHeight-12
	} else if tube.H > tube.W {
		top, buttonsY = 130, tube.H-ui.FooterHeight-70
	}
	pitch := min((tube.W-8)/perRow, cabinetWidth+22)
	for i := range s.cabinets {
		row, column := i/perRow, i%perRow
		count := min(len(s.cabinets)-row*perRow, perRow)
		x := (tube.W-count*pitch)/2 + column*pitch + (pitch-cabinetWidth)/2
		s.menu.Items[i].Area = render.Rect(x, top+row*rowHeight, cabinetWidth, rowHeight)
	}
	s.Theme.PlaceRows(s.menu.Items[len(s.cabinets):], tube.W/2, buttonsY, tube.W-2*ui.Margin, 20)
}

func (s *mainMenu) Draw(c *render.Canvas) {
	s.place(render.Tube{W: c.W, H: c.H})
	s.redrawScreens()
	s.drawRoom(c)
	for i, b := range s.cabinets {
		s.drawSpotlight(c, b, s.menu.Cell(i))
	}
	for i, b := range s.cabinets {
		b.draw(c, s.Theme, s.menu.Cell(i).Min)
		s.drawPlaque(c, b, s.menu.Cell(i), i == s.menu.Focus)
	}
	s.menu.Unlit = s.menu.Focus < len(s.cabinets)
	s.menu.Draw(c, s.Theme, c.Bounds())
	fx.Centered(c, s.Theme.Text, c.W/2, s.menu.Cell(len(s.cabinets)).Min.Y-s.helpGap(c), s.menu.Focused().Help)
	s.DrawHints(c, &s.menu, "")
}

func (s *mainMenu) helpGap(c *render.Canvas) int {
	if c.H > c.W {
		return ui.LineHeight + 1
	}
	return 2 * ui.LineHeight
}

// redrawScreens draws two games on each frame and not five: the lit one, and the others in turn.
func (s *mainMenu) redrawScreens() {
	s.redrawn = (s.redrawn + 1) % len(s.cabinets)
	if s.redrawn == s.litCabinet() {
		s.redrawn = (s.redrawn + 1) % len(s.cabinets)
	}
	for i, b := range s.cabinets {
		lit := i == s.litCabinet()
		switch {
		case b.demo == nil:
		case lit && s.continues() && s.saved.match != nil:
			view := s.GameView(s.saved.best)
			view.Paused = true // which hides a question that is up
			b.show(s.saved.match, view, &s.room.scratch)
		case lit || i == s.redrawn || b.screen.W == 0:
			b.show(b.demo.Match, s.GameView(b.demo.Best), &s.room.scratch)
		}
	}
}

func (s *mainMenu) drawRoom(c *render.Canvas) {
	r := &s.room
	samePlaces := slices.EqualFunc(r.places, s.menu.Items[:len(s.cabinets)], func(place image.Rectangle, item ui.Item) bool { return place == item.Area })
	if r.picture.Bounds() != c.Bounds() || !samePlaces {
		r.places = r.places[:0]
		for i := range s.cabinets {
			r.places = append(r.places, s.menu.Cell(i))
		}
		r.picture.Resize(c.W, c.H)
		s.paintRoom(&r.picture)
	}
	copy(c.Pix, r.picture.Pix)
}

// drawSpotlight lights the wall and the floor round a cabinet as it takes the focus.
func (s *mainMenu) drawSpotlight(c *render.Canvas, b *cabinet, place image.Rectangle) {
	if b.light == 0 {
		return
	}
	light := func(alpha int) render.Color {
		return ui.PaletteOf(b.title).Accent.WithAlpha(uint8(alpha * b.light / lightTicks))
	}
	middle := (place.Min.X + place.Max.X) / 2
	for ring := range 5 {
		c.Oval(middle, place.Min.Y+cabinetHeight+3, 68-6*ring, 15-2*ring, light(14))
		c.Frame(render.Rect(place.Min.X+1, place.Min.Y, cabinetWidth-2, cabinetHeight).Inset(-1-ring), light(110>>ring))
	}
}

// drawPlaque writes the best score under a cabinet.
func (s *mainMenu) drawPlaque(c *render.Canvas, b *cabinet, place image.Rectangle, focused bool) {
	plaque := render.Rect(place.Min.X+3, place.Min.Y+cabinetHeight+5, cabinetWidth-6, 15)
	palette := ui.PaletteOf(b.title)
	label, figure := s.Theme.Text.In(ui.Dim), s.Theme.Bold.In(palette.Accent)
	c.Fill(plaque.Inset(1), render.Black.WithAlpha(170))
	c.Frame(plaque, palette.Body.Mix(ui.Night, 90))
	if focused {
		c.Fill(plaque.Inset(1), palette.Highlight)
		c.Frame(plaque, palette.Accent)
		label, figure = label.In(render.White), figure.In(render.White)
	}
	if b.best.Score == 0 {
		label.Center(c, (plaque.Min.X+plaque.Max.X)/2, ui.TextY(plaque), "No score yet")
		return
	}
	score := strconv.FormatInt(b.best.Score, 10)
	if figure.Width(score) > plaque.Dx()-32 {
		figure.Face = label.Face
	}
	label.Left(c, plaque.Min.X+4, ui.TextY(plaque), "Best")
	figure.Right(c, plaque.Max.X-4, ui.TextY(plaque), score)
}

var (
	wallColor  = render.RGB(0x1c1236)
	floorColor = render.RGB(0x120c26)
)

// paintRoom paints a brick wall with the sign on it, and a shining floor under each row.
func (s *mainMenu) paintRoom(c *render.Canvas) {
	places := s.room.places
	paintBricks(c)
	s.paintSign(c, places[0].Min.Y)
	for i, b := range s.cabinets {
		place := places[i]
		c.Glow(place.Min.X+cabinetWidth/2, place.Min.Y+14, 70, ui.PaletteOf(b.title).Highlight.WithAlpha(70))
	}
	first, last := places[0], places[len(places)-1]
	if first.Min.Y != last.Min.Y {
		paintGallery(c, first.Min.Y+cabinetHeight)
	}
	paintFloor(c, last.Min.Y+cabinetHeight-26)
	for i, b := range s.cabinets {
		b.paint(s.Theme)
		depth := 60
		if places[i].Min.Y != last.Min.Y {
			depth = 4
		}
		paintReflection(c, b.body, places[i].Min.Add(image.Pt(0, cabinetHeight)), depth)
	}
}

func paintBricks(c *render.Canvas) {
	const brickWidth, brickHeight = 20, 8
	c.Clear(wallColor.Mix(render.Black, 150))
	random := game.Rand(7)
	for row := range c.H / brickHeight {
		for x := -(row % 2) * brickWidth / 2; x < c.W; x += brickWidth {
			// The light is in the middle.
			away := game.Abs(2*x+brickWidth-c.W) * 90 / c.W
			color := wallColor.Mix(ui.Dusk, uint8(random.Below(130))).Mix(render.Black, uint8(away))
			c.Fill(render.Rect(x, row*brickHeight, brickWidth-1, brickHeight-1), color)
			c.Fill(render.Rect(x, row*brickHeight, brickWidth-1, 1), color.Mix(ui.Edge, 45))
		}
	}
}

// paintSign hangs the logo above the cabinets, with a neon tube to each side.
func (s *mainMenu) paintSign(c *render.Canvas, room int) {
	logo := s.Logo
	if room >= 2*logo.H+8 {
		logo = logo.Doubled()
	}
	y := room / 2
	for x := -logo.W / 2; x <= logo.W/2; x += logo.W / 6 {
		c.Glow(c.W/2+x, y, logo.H, ui.Rose.WithAlpha(34))
	}
	for i, color := range [...]render.Color{ui.Cyan, ui.Rose} {
		length := (c.W-logo.W)/2 - 22 - 10*i
		for _, x := range [...]int{ui.Margin + 10*i, c.W - ui.Margin - 10*i - length} {
			tube := render.Rect(x, y-4+7*i, length, 1)
			for glow := 5; glow > 0; glow-- {
				c.Fill(tube.Inset(-glow), color.WithAlpha(uint8(70/(glow*glow)+5)))
			}
			c.Fill(tube, color.Mix(render.White, 150))
		}
	}
	c.Put(logo, c.W/2, y)
}

// paintGallery paints the upper floor that a first row stands on.
func paintGallery(c *render.Canvas, y int) {
	c.Gradient(render.Rect(0, y-8, c.W, 12), floorColor, floorColor.Mix(ui.Edge, 90))
	c.Fill(render.Rect(0, y+4, c.W, 1), ui.Edge)
	c.Gradient(render.Rect(0, y+5, c.W, 16), ui.Night.Mix(ui.Dusk, 90), ui.Night)
	c.Gradient(render.Rect(0, y+21, c.W, 8), render.Black.WithAlpha(170), render.Black.WithAlpha(0))
}

// paintFloor paints chequered tiles that run back to the wall.
func paintFloor(c *render.Canvas, top int) {
	const eyeHeight = 110 // above the foot of the wall
	c.Fill(render.Rect(0, top-5, c.W, 5), ui.Night)
	c.Fill(render.Rect(0, top-6, c.W, 1), ui.Edge.Mix(ui.Night, 110))
	for y := top; y < c.H; y++ {
		below := y - top + eyeHeight
		fade := uint8(min(255*(y-top)/(c.H-top+10), 255))
		for x := range c.W {
			column := ((2*x+1-c.W)*eyeHeight/below + 40*c.W) / 40
			color := floorColor
			if (column+2400/below)%2 == 0 {
				color = floorColor.Mix(ui.Edge, 75)
			}
			c.Plot(x, y, color.Mix(render.Black, fade))
		}
	}
}

// paintReflection paints a sprite upside down from where it stands, fading over so many rows.
func paintReflection(c *render.Canvas, sprite *render.Canvas, foot image.Point, depth int) {
	for y := range depth {
		for x, pixel := range sprite.Row(sprite.H - 1 - y) {
			if pixel.Alpha() != 0 {
				c.Plot(foot.X+x, foot.Y+y, pixel.WithAlpha(uint8(120*(depth-y)*(depth-y)/(depth*depth))))
			}
		}
	}
}
