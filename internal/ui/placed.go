package ui

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/render"
)

// A menu whose items have each been given an Area is placed. Its items are in reading
// order, and those with the same top are a row.

// IsPlaced reports whether the items have areas of their own.
func (m *Menu) IsPlaced() bool { return !m.Items[0].Area.Empty() }

// PlaceRow centres some items side by side, each as wide as its label and a padding. That
// is as much as a width leaves, up to a limit.
func (t *Theme) PlaceRow(items []Item, middle, y, width int) {
	const mostPadding = 18
	labels := 0
	for _, item := range items {
		labels += t.Text.Width(item.Label)
	}
	padding := min((width-labels)/len(items), mostPadding)
	x := middle - (labels+padding*len(items))/2
	for i := range items {
		items[i].Area = render.Rect(x, y, t.Text.Width(items[i].Label)+padding, RowHeight)
		x = items[i].Area.Max.X
	}
}

// row returns the first item of an item's row, and the one after its last.
func (m *Menu) row(i int) (first, end int) {
	inRow := func(item Item) bool { return item.Area.Min.Y == m.Items[i].Area.Min.Y }
	first = slices.IndexFunc(m.Items, inRow)
	end = i + 1
	for end < len(m.Items) && inRow(m.Items[end]) {
		end++
	}
	return first, end
}

func (m *Menu) followPlaces(pushed controls.Actions) Sound {
	first, end := m.row(m.Focus)
	across := pushed.Buttons().Across()
	switch {
	case pushed.Has(controls.Up):
		return m.enterRow((first + len(m.Items) - 1) % len(m.Items))
	case pushed.Has(controls.Down):
		return m.enterRow(end % len(m.Items))
	case across == 0:
		return Silent
	case m.Focused().Step != nil:
		m.Focused().Step(across)
		return Adjusted
	default:
		count := end - first
		return m.focus(first + (m.Focus-first+across+count)%count)
	}
}

// enterRow goes back to the item that was just left, if that is in the row. If not, it takes the nearest.
func (m *Menu) enterRow(member int) Sound {
	first, end := m.row(member)
	distance := func(i int) int { return game.Abs(middleOf(m.Cell(i)) - middleOf(m.Cell(m.Focus))) }
	best := first
	for i := first; i < end; i++ {
		if distance(i) < distance(best) {
			best = i
		}
	}
	if left := slices.IndexFunc(m.Items[first:end], func(item Item) bool { return item.Label == m.leftBehind }); left >= 0 {
		best = first + left
	}
	m.leftBehind = m.Focused().Label
	return m.focus(best)
}

func middleOf(r image.Rectangle) int { return (r.Min.X + r.Max.X) / 2 }
