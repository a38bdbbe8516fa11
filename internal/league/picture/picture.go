// Package picture draws games for the league's pages, with no window.
package picture

import (
	"bytes"
	"context"
	"image/png"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/render"
)

// drawing is held for any drawing, since the games' art is made for one frame loop.
var drawing sync.Mutex

var fonts = sync.OnceValue(func() game.Fonts {
	text, bold := assets.SourceFaces()
	return game.Fonts{Text: text, Bold: bold, Prose: text, Code: assets.CodeFace(nil)}
})

// Of returns a PNG of a lively moment of a game. It costs at most two plays of the game's first half hour.
func Of(ctx context.Context, recording *replay.Replay) ([]byte, error) {
	tick, err := bestMoment(ctx, recording)
	if err != nil {
		return nil, err
	}
	player, err := replay.NewPlayer(recording)
	for err == nil && player.Tick() < tick {
		err = advance(ctx, player)
	}
	if err != nil {
		return nil, err
	}
	drawing.Lock()
	defer drawing.Unlock()
	screen := render.NewCanvas(player.Title.Tube.W, player.Title.Tube.H)
	screen.Clear(render.Black)
	player.Draw(screen, &game.View{Fonts: fonts(), HighScore: recording.Result.Scores[0], FireName: "fire", AltName: "alt", Calm: true})
	return encode(screen), nil
}

// Marquee returns a PNG of the sign on a title's cabinet. The title must have a Face.
func Marquee(title *game.Title) []byte {
	drawing.Lock()
	defer drawing.Unlock()
	return encode(title.Face.Marquee())
}

func encode(c *render.Canvas) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, c.Image()) // writes to memory cannot fail
	return file.Bytes()
}

func advance(ctx context.Context, player *replay.Player) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return player.Advance()
}
