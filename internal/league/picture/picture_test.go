package picture_test

import (
	"bytes"
	"context"
	"image/png"
	"testing"

	"upright/gamestate/catalog"
	"upright/internal/league/leaguetest"
	"upright/internal/league/picture"
)

func TestEachTitleIsPicturedInPlay(t *testing.T) {
	for _, title := range catalog.Titles {
		played := leaguetest.Game(t, title.ID, "", 1)
		file, err := picture.Of(t.Context(), played)
		if err != nil {
			t.Fatal(err)
		}
		other, _ := picture.Of(t.Context(), leaguetest.Game(t, title.ID, "", 2))
		size, err := png.DecodeConfig(bytes.NewReader(file))
		if err != nil || size.Width != title.Tube.W || size.Height != title.Tube.H || bytes.Equal(file, other) {
			t.Errorf("%s: %+v, %v, or two games look the same", title.ID, size, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := picture.Of(ctx, played); err == nil {
			t.Errorf("%s cannot be cancelled", title.ID)
		}
	}
}
