package paint

import (
	"strings"
	"sync"

	"upright/assets"
	"upright/render"
)

// Excerpt returns a function that gives one sprite of a large embedded sheet, without parsing the others.
func Excerpt(sheet, name string) func() *render.Canvas {
	return sync.OnceValue(func() *render.Canvas {
		var text strings.Builder
		wanted := false
		for line := range strings.Lines(assets.Copy(sheet)) {
			if heading, found := strings.CutPrefix(line, "= "); found {
				wanted = strings.Fields(heading)[0] == name
			}
			if wanted || strings.HasPrefix(line, "color ") {
				text.WriteString(line)
			}
		}
		return render.MustParseSheet(text.String())[name][0]
	})
}
