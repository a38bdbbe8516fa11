package atlas

import (
	_ "embed"

	"upright/internal/ui"
	"upright/render"
)

//go:embed sprites.txt
var spriteText string

// sprites are outlined, to stand out from snow as well as from night.
var sprites = outlined(render.MustParseSheet(spriteText))

func outlined(sheet render.Sheet) render.Sheet {
	for _, frames := range sheet {
		for i, frame := range frames {
			frames[i] = frame.Outlined(ui.Night)
		}
	}
	return sheet
}
