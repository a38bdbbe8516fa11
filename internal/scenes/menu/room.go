package menu

import (
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game/fx"
	"upright/internal/arcade"
	"upright/internal/ui"
	"upright/render"
)

const (
	// plaqueHeight is the room under a cabinet for its best score.
	plaqueHeight = 26
	// A cabinet is short where there are two rows of them.
	tallCabinet, shortCabinet = 204, 168
	// scrollingPitch leaves part of a cabinet at the edge of the screen, which shows that there are more.
	scrollingPitch = 104
)

// room is the picture of the main menu, without what moves.
type room struct {
	picture render.Canvas
	places  []image.Rectangle // of the cabinets, when it was painted
	inView  int               // the cabinet that was last lit
}

// place stands the cabinets in one row, or on a portrait screen in two, with the buttons below.
// A row that is too long for the screen scrolls with the focus.
func (s *mainMenu) place(tube render.Tube) {
	perRow, height := len(s.cabinets), tallCabinet
	top, buttonsY := (tube.H-height)/2-22, tube.H-ui.FooterHeight-22
	if tube.H > tube.W && perRow > 3 {
		perRow, height = (perRow+1)/2, shortCabinet
		top, buttonsY = 48, tube.H-ui.FooterHeight-12
	}
	pitch := min((tube.W-8)/perRow, arcade.CabinetWidth+22)
	if lit := s.litCabinet(); lit >= 0 {
		s.room.inView = lit
	}
	scroll := 0
	if pitch < arcade.CabinetWidth {
		pitch = scrollingPitch
		overhang := perRow*pitch + 8 - tube.W
		scroll = overhang*(s.room.inView%perRow)/(perRow-1) - overhang/2
	}
	for i := range s.cabinets {
		row, column := i/perRow, i%perRow
		count := min(len(s.cabinets)-row*perRow, perRow)
		x := (tube.W-count*pitch)/2 + column*pitch + (pitch-arcade.CabinetWidth)/2 - scroll
		s.menu.Items[i].Area = render.Rect(x, top+row*(height+plaqueHeight), arcade.CabinetWidth, height+plaqueHeight)
	}
	s.placeButtons(tube, buttonsY)
}

// placeButtons widens the daily challenge's for what it shows, and moves the others aside.
func (s *mainMenu) placeButtons(tube render.Tube, y int) {
	buttons := s.menu.Items[len(s.cabinets):]
	wide, extra := s.menu.Find(dailyLabel)-len(s.cabinets), 0
	if wide >= 0 {
		extra = s.daily.fit(s.Theme, tube)
	}
	s.Theme.PlaceRow(buttons, (tube.W-extra)/2, y, tube.W-2*ui.Margin-extra)
	for i := max(wide, 0); i < len(buttons); i++ {
		buttons[i].Area.Max.X += extra
		if i > wide {
			buttons[i].Area.Min.X += extra
		}
	}
}

// footOf is the y at which a cabinet stands on the floor.
func footOf(place image.Rectangle) int { return place.Max.Y - plaqueHeight }

func (s *mainMenu) Draw(c *render.Canvas) {
	s.place(render.Tube{W: c.W, H: c.H})
	s.redrawScreens(c)
	s.drawRoom(c)
	for i, b := range s.cabinets {
		s.drawSpotlight(c, b, s.menu.Cell(i))
	}
	for i, b := range s.cabinets {
		b.draw(c, s.menu.Cell(i).Min)
		s.drawPlaque(c, b, s.menu.Cell(i), i == s.menu.Focus)
	}
	s.menu.Unlit = s.menu.Focus < len(s.cabinets)
	s.menu.Draw(c, s.Theme, c.Bounds())
	lastCabinet, firstButton := s.menu.Cell(len(s.cabinets)-1), s.menu.Cell(len(s.cabinets))
	help := s.Theme.Text.Fit(s.menu.Focused().Help, c.W-2*ui.Margin)
	fx.Centered(c, s.Theme.Text, c.W/2, (lastCabinet.Max.Y+firstButton.Min.Y)/2-6, help)
	s.DrawHints(c, &s.menu, "")
}

// redrawScreens draws two games on each frame and not five: the lit one, and the others in turn.
// It borrows the canvas, which has yet to be painted.
func (s *mainMenu) redrawScreens(c *render.Canvas) {
	defer c.Resize(c.W, c.H)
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
			b.show(s.saved.match, view, c)
		case lit || i == s.redrawn || b.screen.W == 0:
			b.show(b.demo.Match, s.GameView(b.demo.Best), c)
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
		c.Oval(middle, footOf(place)+3, 68-6*ring, 15-2*ring, light(14))
		c.Frame(image.Rect(place.Min.X+1, place.Min.Y, place.Max.X-1, footOf(place)).Inset(-1-ring), light(110>>ring))
	}
}

// drawPlaque writes the best score under a cabinet.
func (s *mainMenu) drawPlaque(c *render.Canvas, b *cabinet, place image.Rectangle, focused bool) {
	plaque := render.Rect(place.Min.X+3, footOf(place)+5, arcade.CabinetWidth-6, 15)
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

// paintRoom paints a brick wall with the sign on it, and a shining floor under each row.
func (s *mainMenu) paintRoom(c *render.Canvas) {
	places := s.room.places
	ui.PaintBricks(c)
	arcade.PaintSign(c, s.Logo, places[0].Min.Y/2)
	for i, b := range s.cabinets {
		place := places[i]
		c.Glow(place.Min.X+arcade.CabinetWidth/2, place.Min.Y+14, 70, ui.PaletteOf(b.title).Highlight.WithAlpha(70))
	}
	first, last := places[0], places[len(places)-1]
	if first.Min.Y != last.Min.Y {
		paintGallery(c, footOf(first))
	}
	ui.PaintFloor(c, footOf(last)-26)
	for i, b := range s.cabinets {
		b.paint(s.Theme, places[i].Dy()-plaqueHeight)
		depth := 60
		if places[i].Min.Y != last.Min.Y {
			depth = 4
		}
		arcade.PaintReflection(c, b.body, image.Pt(places[i].Min.X, footOf(places[i])), depth)
	}
}

// paintGallery paints the upper floor that a first row stands on.
func paintGallery(c *render.Canvas, y int) {
	c.Gradient(render.Rect(0, y-8, c.W, 12), ui.Night, ui.Night.Mix(ui.Edge, 110))
	c.Fill(render.Rect(0, y+4, c.W, 1), ui.Edge)
	c.Gradient(render.Rect(0, y+5, c.W, 16), ui.Night.Mix(ui.Dusk, 90), ui.Night)
	c.Shade(render.Rect(0, y+21, c.W, 8), render.Black, 170, 0)
}
