package paint

import (
	"reflect"
	"testing"

	"upright/assets"
	"upright/render"
)

func TestAnExcerptIsTheSheetsOwnSprite(t *testing.T) {
	for _, sheet := range []string{assets.BastionFace, assets.SnowfallFace} {
		for name, frames := range render.MustParseSheet(sheet) {
			if !reflect.DeepEqual(Excerpt(sheet, name)(), frames[0]) {
				t.Errorf("%s differs", name)
			}
		}
	}
}
