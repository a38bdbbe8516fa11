package atlas

import (
	"cmp"
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
)

// slideTicks is how long one region takes to give way to the next.
const slideTicks = 24

// levelMap shows one region at a time. Up and down follow its path, and left and right turn to its neighbours.
type levelMap struct {
	scene.Base
	*progress
	// menu has the region's stops in order, then Back, then the arrows that a mouse turns the page with.
	menu    ui.Menu
	chosen  int // the level that the panel describes
	refused bool

	glide    image.Point // of the cursor, from where it belongs
	slide    int         // ticks left
	slidFrom int         // a region
	cheered  int         // the level whose marker has just changed
	age      int         // ticks since the map came to the top
	picture  mapPicture
}

func newLevelMap(p *progress) *levelMap {
	m := &levelMap{progress: p, picture: mapPicture{prize: p.atlas.Prize.Outlined(ui.Night)}}
	m.show(firstToClear(p.levels))
	return m
}

func (m *levelMap) Enter() { m.age = 0 }

func (m *levelMap) region() int { return m.regionOf(m.chosen) }

// back is the place of Back in the menu.
func (m *levelMap) back() int { return m.perRegion() }

// show puts the focus on a level, at once.
func (m *levelMap) show(number int) {
	m.chosen = number
	var items []ui.Item
	for _, l := range m.levelsOf(m.region()) {
		items = append(items, ui.Button(l.label, func() { m.open(l.number) }))
	}
	items = append(items, ui.Button("Back", m.Pop), m.arrow("◀", -1), m.arrow("▶", 1))
	m.menu = ui.Menu{Items: items, Focus: (number - 1) % m.perRegion(), Back: m.Pop}
	m.place(scene.Traits{}.Tube(m.picture.portrait))
}

func (m *levelMap) arrow(label string, by int) ui.Item {
	item := ui.Button(label, func() { m.turn(by) })
	item.Inert = !m.hasRegion(m.region() + by)
	return item
}

func (m *levelMap) hasRegion(region int) bool { return region >= 0 && region < len(m.atlas.Regions) }

func (m *levelMap) turn(by int) ui.Sound {
	if !m.hasRegion(m.region() + by) {
		return ui.Silent
	}
	return m.slideTo(firstToClear(m.levelsOf(m.region() + by)))
}

func (m *levelMap) slideTo(number int) ui.Sound {
	m.slide, m.slidFrom = slideTicks, m.region()
	m.glide = image.Point{}
	m.show(number)
	return ui.Adjusted
}

func (m *levelMap) open(number int) {
	m.refused = !m.isOpen(number)
	if !m.refused {
		m.start(number, m.Push)
	}
}

func (m *levelMap) start(number int, show func(scene.Scene)) {
	t := &trial{progress: m.progress, from: m, level: m.level(number), shortcuts: m.offering.Title.AllShortcuts()}
	if err := t.prepare(); err != nil {
		m.Tell(m.level(number).label + " cannot start: " + err.Error() + ".")
		return
	}
	m.show(number)
	m.slide, m.cheered = 0, 0
	show(t)
}

func (m *levelMap) Traits() scene.Traits {
	traits := scene.About("map", m.offering.Title)
	traits.Music = cmp.Or(m.atlas.Regions[m.region()].Music, traits.Music)
	traits.Menu = &m.menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (m *levelMap) Update(frame *controls.Frame) {
	m.age = min(m.age+1, cheerTicks)
	m.slide = max(m.slide-1, 0)
	m.glide = m.glide.Mul(2).Div(3)
	m.refused = false

	m.Audio.Play(m.followStick(frame))
	frame.Repeated &^= controls.Directions
	sound := m.menu.Update(frame)
	if m.refused {
		sound = ui.WentBack
	}
	m.Audio.Play(sound)
	m.followFocus()
}

func (m *levelMap) followStick(frame *controls.Frame) ui.Sound {
	focus, summit := m.menu.Focus, m.back()-1
	switch {
	case frame.Pressed.Has(controls.Left | controls.Right):
		return m.turn(frame.Pressed.Buttons().Across())
	case !frame.Repeated.Has(controls.Up | controls.Down):
		return ui.Silent
	case focus > m.back():
		m.menu.Focus = (m.chosen - 1) % m.perRegion()
	case frame.Repeated.Has(controls.Down):
		m.menu.Focus = (focus + m.back()) % (m.back() + 1)
	case focus == summit && m.chosen < m.last():
		return m.slideTo(m.chosen + 1)
	default:
		m.menu.Focus = (focus + 1) % (m.back() + 1)
	}
	return ui.Moved
}

// followFocus has the panel and the cursor go to the stop that has the focus, if one has.
func (m *levelMap) followFocus() {
	if m.menu.Focus >= m.back() {
		return
	}
	before := m.cursor()
	m.chosen = m.levelsOf(m.region())[m.menu.Focus].number
	m.glide = m.glide.Add(before.Sub(m.cursor()))
}

// cursor is the middle of the chosen level's stop.
func (m *levelMap) cursor() image.Point {
	return middleOf(m.menu.Cell((m.chosen - 1) % m.perRegion()))
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// easeOut is what is left of a distance, when so many of its ticks are.
func easeOut(distance, left, ticks int) int {
	left = game.Clamp(left, 0, ticks)
	return distance * left * left * left / (ticks * ticks * ticks)
}
