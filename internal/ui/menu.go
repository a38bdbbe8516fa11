package ui

import (
	"cmp"
	"image"
	"slices"

	"upright/internal/controls"
	"upright/render"
)

// RowHeight suits a menu of text.
const RowHeight = 13

// Sound is what a menu wants heard. The names are the files in sfx/cabinet.
type Sound string

// The sounds.
const (
	Silent   Sound = ""
	Moved    Sound = "move"
	Chosen   Sound = "choose"
	Adjusted Sound = "adjust"
	WentBack Sound = "back"
)

// Menu is a column or a grid of items, or items that have each been placed. A keyboard, a stick with one button and a
// mouse can each work all of it, so every screen that is a menu has those for free.
type Menu struct {
	Items   []Item
	Focus   int
	Columns int // 0 means 1; with more, every item must be a button
	// CellHeight is the most that a row takes. 0 suits text.
	CellHeight int
	// ControlWidth is the most that a list or a slider takes from its label. 0 suits most.
	ControlWidth int
	// Back is called for the back button. The menu needs an item that does the
	// same, for those who have no such button.
	Back func()
	// Unlit hides the highlight, while something beside the menu has the focus.
	Unlit bool

	area       image.Rectangle // where it was last drawn
	rowHeight  int
	glide      image.Point // of the highlight, from where it belongs
	dragging   bool
	leftBehind string // in a placed menu, the label that the focus last left a row from
}

func (m *Menu) columns() int { return cmp.Or(m.Columns, 1) }

// Rows is how many lines the menu takes.
func (m *Menu) Rows() int { return (len(m.Items) + m.columns() - 1) / m.columns() }

// Height is the room that the menu would like.
func (m *Menu) Height() int { return m.Rows() * m.tallestRow() }

func (m *Menu) tallestRow() int { return cmp.Or(m.CellHeight, RowHeight+2) }

// Focused returns the item that has the focus.
func (m *Menu) Focused() *Item { return &m.Items[m.Focus] }

// Find returns the index of the item with a label, or -1.
func (m *Menu) Find(label string) int {
	return slices.IndexFunc(m.Items, func(item Item) bool { return item.Label == label })
}

// Cell returns where an item was last drawn.
func (m *Menu) Cell(i int) image.Rectangle {
	if m.IsPlaced() {
		return m.Items[i].Area
	}
	width := m.area.Dx() / m.columns()
	return render.Rect(m.area.Min.X+i%m.columns()*width, m.area.Min.Y+i/m.columns()*m.rowHeight, width, m.rowHeight)
}

// Update acts on one tick's input.
func (m *Menu) Update(frame *controls.Frame) Sound {
	m.glide = m.glide.Div(2)
	if frame.Pressed.Has(controls.Back) && m.Back != nil {
		m.Back()
		return WentBack
	}
	if sound := m.followPointer(frame); sound != Silent {
		return sound
	}
	sound := m.followStick(frame.Repeated)
	if frame.Pressed.Has(controls.Confirm | controls.Start1 | controls.Start2) {
		sound = m.activate(1)
	}
	return sound
}

func (m *Menu) followStick(pushed controls.Actions) Sound {
	across := 0
	switch {
	case m.IsPlaced():
		return m.followPlaces(pushed)
	case pushed.Has(controls.Up):
		return m.moveRows(-1)
	case pushed.Has(controls.Down):
		return m.moveRows(1)
	case pushed.Has(controls.Left):
		across = -1
	case pushed.Has(controls.Right):
		across = 1
	default:
		return Silent
	}
	switch item := m.Focused(); {
	case m.columns() > 1:
		return m.focus((m.Focus + across + len(m.Items)) % len(m.Items))
	case item.Slider != nil:
		return soundIf(item.Slider.moveTo(item.Slider.Get()+across*item.Slider.Notch), Adjusted)
	case item.Step != nil:
		item.Step(across)
		return Adjusted
	default:
		return Silent
	}
}

func (m *Menu) moveRows(by int) Sound {
	for row := m.Focus / m.columns(); ; {
		row = (row + by + m.Rows()) % m.Rows()
		if i := min(row*m.columns()+m.Focus%m.columns(), len(m.Items)-1); !m.Items[i].Inert {
			return m.focus(i)
		}
	}
}

func (m *Menu) focus(i int) Sound {
	moved := i != m.Focus
	// The highlight glides only between cells of one height, since it does not change its shape.
	if from, to := m.Cell(m.Focus), m.Cell(i); from.Dy() == to.Dy() {
		m.glide = m.glide.Add(from.Min.Sub(to.Min))
	}
	m.Focus = i
	return soundIf(moved, Moved)
}

func (m *Menu) activate(direction int) Sound {
	switch item := m.Focused(); {
	case item.Do != nil:
		item.Do()
		return Chosen
	case item.Step != nil:
		item.Step(direction)
		return Adjusted
	default:
		return Silent
	}
}

func (m *Menu) followPointer(frame *controls.Frame) Sound {
	clicked := frame.Pressed.Has(controls.Click)
	m.dragging = m.dragging && frame.Held.Has(controls.Click) && m.Focused().Slider != nil
	if m.dragging {
		return m.drag(frame.Pointer.X)
	}
	if !clicked && !frame.PointerMoved {
		return Silent
	}
	for i := range m.Items {
		if m.Items[i].Inert || !frame.Pointer.In(m.Cell(i)) {
			continue
		}
		sound := m.focus(i)
		control := m.control(i)
		switch x := frame.Pointer.X; {
		case !clicked:
			return sound
		case m.Items[i].Click != nil:
			m.Items[i].Click(frame.Pointer, m.Cell(i))
			return Adjusted
		case m.Items[i].Slider != nil:
			m.dragging = x >= control.Min.X-4
			if m.dragging {
				return m.drag(x)
			}
			return sound
		case x >= control.Min.X-4 && x < control.Min.X+12:
			return m.activate(-1) // on a list's left arrow
		default:
			return m.activate(1)
		}
	}
	return Silent
}

func (m *Menu) drag(x int) Sound {
	slider, track := m.Focused().Slider, m.track(m.Focus)
	return soundIf(slider.moveTo(slider.Min+(slider.Max-slider.Min)*(x-track.Min.X)/track.Dx()), Adjusted)
}

// control is the part of an item's cell that holds its list or slider. With no
// label, it is all of it.
func (m *Menu) control(i int) image.Rectangle {
	r := m.Cell(i)
	r.Min.X, r.Max.X = r.Min.X+6, r.Max.X-6
	if m.Items[i].Label != "" {
		r.Min.X = r.Max.X - min(cmp.Or(m.ControlWidth, 96), r.Dx()/2)
	}
	return r
}

// track is a slider's bar, which leaves room for its number.
func (m *Menu) track(i int) image.Rectangle {
	r := m.control(i)
	return render.Rect(r.Min.X, r.Min.Y+r.Dy()/2-1, r.Dx()-24, 3)
}

func soundIf(happened bool, sound Sound) Sound {
	if happened {
		return sound
	}
	return Silent
}
