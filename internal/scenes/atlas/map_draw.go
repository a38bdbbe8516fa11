package atlas

import (
	"cmp"
	"image"

	"upright/gamestate/game/fx"
	"upright/internal/ui"
	"upright/render"
)

const (
	headingHeight = 24
	panelHeight   = 64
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
	const arrowWidth, arrowGap = 34, 72
	items := m.menu.Items
	for i, at := range m.atlas.Regions[m.region()].Stops(tube.W, tube.H) {
		items[i].Area = stopArea(at)
	}
	items[m.back()].Area = backArea(tube, tube.H-ui.FooterHeight-ui.RowHeight+1)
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
		drawButton(c, m.Theme, m.menu.Items[i], i == m.menu.Focus, i == m.back())
	}
	m.drawHints(c)
}

func (m *levelMap) drawRegion(c *render.Canvas, index int) {
	region := m.atlas.Regions[index]
	region.Paint(c, m.Theme.Tick)
	if index == m.region() && m.menu.Focus < m.back() {
		drawCursor(c, m.Theme, m.cursor().Add(m.glide))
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
		drawOpenStop(c, m.Theme, at, l.number)
	default:
		c.Put(sprites["Locked"][0], at.X, at.Y)
	}
	if l.Prize {
		c.Put(m.picture.prize, at.X+12, at.Y+4)
	}
}

func (m *levelMap) drawHeading(c *render.Canvas) {
	drawBanner(c, m.Theme, headingHeight, m.atlas.Regions[m.region()].Name)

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
