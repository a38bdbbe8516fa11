package atlas

import (
	"cmp"
	"image"
	"strings"

	"upright/gamestate/game/fx"
	"upright/internal/ui"
	"upright/render"
)

const (
	headingHeight = 24
	panelHeight   = 64
	stopSize      = 19
	// cheerTicks is how long a marker that has just been earned sends out rings.
	cheerTicks = 70
)

// mapPicture is what the map keeps for drawing.
type mapPicture struct {
	portrait bool
	prize    *render.Canvas // outlined like the markers
	leaving  render.Canvas  // the region that is sliding away
}

// place gives each item its area.
func (m *levelMap) place(tube render.Tube) {
	const arrowWidth, arrowGap, backWidth = 34, 72, 38
	items := m.menu.Items
	for i, at := range m.atlas.Regions[m.region()].Stops(tube.W, tube.H) {
		items[i].Area = render.Rect(at.X-stopSize/2, at.Y-stopSize/2, stopSize, stopSize)
	}
	items[m.back()].Area = render.Rect(tube.W-ui.Margin-backWidth, tube.H-ui.FooterHeight-ui.RowHeight+1, backWidth, ui.RowHeight)
	items[m.back()+1].Area = render.Rect(tube.W/2-arrowGap-arrowWidth, 2, arrowWidth, headingHeight-4)
	items[m.back()+2].Area = render.Rect(tube.W/2+arrowGap, 2, arrowWidth, headingHeight-4)
}

func (m *levelMap) Draw(c *render.Canvas) {
	m.picture.portrait = c.H > c.W
	m.place(render.Tube{W: c.W, H: c.H})
	m.drawRegion(c, m.region())
	m.drawSlide(c)
	m.drawHeading(c)
	m.drawPanel(c, render.Rect(0, c.H-panelHeight, c.W, panelHeight))
	for i := m.back(); i < len(m.menu.Items); i++ {
		m.drawButton(c, i)
	}
	m.drawHints(c)
}

func (m *levelMap) drawRegion(c *render.Canvas, index int) {
	region := m.atlas.Regions[index]
	region.Paint(c, m.Theme.Tick)
	if index == m.region() {
		m.drawCursor(c)
	}
	levels := m.levelsOf(index)
	for i, at := range region.Stops(c.W, c.H) {
		m.drawMarker(c, at, &levels[i])
	}
}

// drawSlide pushes the region aside, for the one that it is taking over from.
func (m *levelMap) drawSlide(c *render.Canvas) {
	width := easeOut(c.W, m.slide, slideTicks)
	if width == 0 {
		return
	}
	leaving := &m.picture.leaving
	leaving.Resize(c.W, c.H)
	m.drawRegion(leaving, m.slidFrom)
	way := cmp.Compare(m.region(), m.slidFrom)
	c.Shift(way*width, 0)
	c.Blit(leaving, way*(width-c.W), 0)
}

func (m *levelMap) drawMarker(c *render.Canvas, at image.Point, l *level) {
	if l.number == m.cheered && m.age < cheerTicks {
		const reach = 26
		left := cheerTicks - m.age
		color := l.medal().color().WithAlpha(uint8(255 * left / cheerTicks))
		c.Glow(at.X, at.Y, reach, color)
		c.Ring(at.X, at.Y, reach-easeOut(reach-stopSize/2, left, cheerTicks), color)
	}
	switch {
	case l.cleared:
		c.Put(l.medal().marker(), at.X, at.Y)
	case m.isOpen(l.number):
		c.Disc(at.X, at.Y, 9, ui.Night)
		c.Disc(at.X, at.Y, 8, ui.Ink)
		c.Disc(at.X, at.Y, 7, m.Theme.Palette().Highlight)
		m.Theme.Text.In(render.White).Center(c, at.X, at.Y-3, fx.Digits(int64(l.number)))
	default:
		c.Put(sprites["Locked"][0], at.X, at.Y)
	}
	if l.Prize {
		c.Put(m.picture.prize, at.X+12, at.Y+4)
	}
}

func (m *levelMap) drawCursor(c *render.Canvas) {
	if m.menu.Focus >= m.back() {
		return
	}
	at, accent := m.cursor().Add(m.glide), m.Theme.Palette().Accent
	c.Ring(at.X, at.Y, 12, ui.Night)
	c.Ring(at.X, at.Y, 11, accent)
	bob := [...]int{0, 0, 1, 2, 3, 3, 2, 1}[m.Theme.Tick/6%8]
	c.Put(sprites["Cursor"][0], at.X, at.Y-15-bob)
}

func (m *levelMap) drawHeading(c *render.Canvas) {
	const opacity, fadeRows = 190, 8
	dark := m.Theme.Palette().Dark
	c.Fill(render.Rect(0, 0, c.W, headingHeight), dark.WithAlpha(opacity))
	c.Shade(render.Rect(0, headingHeight, c.W, fadeRows), dark, opacity, 0)
	fx.Centered(c, m.Theme.Bold, c.W/2, 4, strings.ToUpper(m.atlas.Regions[m.region()].Name))

	const pitch, y = 30, 15
	totals, x := m.totals(), c.W/2-2*pitch+8
	count := func(icon *render.Canvas, n int) {
		c.Put(icon, x, y+3)
		m.Theme.Text.Left(c, x+icon.W/2+3, y, fx.Digits(int64(n)))
		x += pitch
	}
	for _, medal := range medals {
		count(medal.icon(), totals.medals[medal])
	}
	count(m.atlas.Prize, totals.prizes)
}

func (m *levelMap) drawButton(c *render.Canvas, i int) {
	item, palette := m.menu.Items[i], m.Theme.Palette()
	pen := m.Theme.Text
	switch {
	case item.Inert:
		return
	case i == m.menu.Focus:
		c.Fill(item.Area.Inset(1), palette.Highlight)
		c.Frame(item.Area, palette.Highlight.Mix(render.White, 70))
		pen = pen.In(render.White)
	case i == m.back():
		c.Frame(item.Area, palette.Body)
	}
	pen.Center(c, middleOf(item.Area).X, ui.TextY(item.Area), item.Label)
}

func (m *levelMap) drawHints(c *render.Canvas) {
	labels := m.Labels
	choose := ui.Hint{Control: labels.Confirm, Verb: "Play"}
	if m.menu.Focus >= m.back() {
		choose.Verb = "Choose"
	} else if !m.isOpen(m.chosen) {
		choose = ui.Hint{}
	}
	back := ui.Hint{Control: labels.Back, Verb: "Back"}
	if labels.Points {
		m.Theme.Hints(c, choose, back)
		return
	}
	along := ui.Hint{Control: labels.Along, Verb: m.offering.Title.LevelLabel(m.offering.Rules)}
	m.Theme.Hints(c, along, ui.Hint{Control: labels.Across, Verb: "Page"}, choose, back)
}
