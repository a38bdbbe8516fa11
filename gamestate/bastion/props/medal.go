package props

import (
	_ "embed"
	"sync"

	"upright/render"
)

//go:embed medals.txt
var medalText string

var medalSheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(medalText) })

// Medal returns the icon of the medal with an ID, at most 16 by 16.
func Medal(id string) *render.Canvas {
	if frames := medalSheet()[id]; frames != nil {
		return frames[0]
	}
	return blank
}
