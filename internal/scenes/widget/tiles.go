package widget

import (
	"image"
	"strings"
	"sync"

	"upright/assets"
	"upright/internal/ui"
	"upright/render"
)

const tileWidth, tileHeight = 74, 38

var tileIcons = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.TileIcons) })

// Tiles is a page of buttons that lead to other pages, each under its picture.
type Tiles struct{ *Page }

// NewTiles takes a page whose items are all buttons. One with no picture of its name gets that of Back.
func NewTiles(page *Page) *Tiles {
	for i := range page.Menu.Items {
		item := &page.Menu.Items[i]
		icon, found := tileIcons()[strings.ReplaceAll(strings.ToLower(item.Label), " ", "-")]
		if !found {
			icon = tileIcons()["back"]
		}
		item.Paint = func(c *render.Canvas, r image.Rectangle, focused bool) {
			drawTile(c, page.Theme, r, icon[0], item.Label, focused)
		}
	}
	page.Menu.Columns = ui.Width / tileWidth
	page.Menu.CellHeight = tileHeight
	return &Tiles{page}
}

func drawTile(c *render.Canvas, theme *ui.Theme, r image.Rectangle, icon *render.Canvas, label string, focused bool) {
	middle, y, pen := (r.Min.X+r.Max.X)/2, r.Min.Y+14, theme.Text.In(render.White)
	if !focused {
		theme.Panel(c, r.Inset(1))
		pen = pen.In(ui.Ink.Mix(ui.Dim, 110))
	}
	c.Stamp(icon, middle-icon.W/2+1, y-icon.H/2+1, 1, render.Black.WithAlpha(130))
	c.Put(icon, middle, y)
	pen.Center(c, middle, r.Max.Y-12, label)
}

func (t *Tiles) Draw(c *render.Canvas) {
	const helpHeight = 2*ui.LineHeight + 4
	t.Theme.Backdrop(c)
	t.Theme.Heading(c, t.heading)
	t.Menu.Columns = c.W / tileWidth
	width, height := t.Menu.Columns*tileWidth, t.Menu.Rows()*tileHeight
	top := ui.HeaderHeight + (c.H-ui.HeaderHeight-ui.FooterHeight-height-helpHeight)/2
	below := t.Menu.Draw(c, t.Theme, render.Rect((c.W-width)/2, top, width, height))
	t.drawHelp(c, below+6)
	t.DrawHints(c, &t.Menu, "Back")
}
