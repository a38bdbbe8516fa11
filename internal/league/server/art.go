package server

import (
	_ "embed"
	"fmt"
	"net/http"
	"sync"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/internal/league/picture"
	"upright/render"
)

//go:embed pages/style.css
var baseStyle string

// style adds a class for each game, with its cabinet's colours and its tube's shape.
var style = sync.OnceValue(func() []byte {
	hex := func(color render.Color) string {
		r, g, b, _ := color.Channels()
		return fmt.Sprintf("#%02x%02x%02x", r, g, b)
	}
	sheet := []byte(baseStyle)
	for _, title := range catalog.Titles {
		shape := "4/3"
		if title.Tube.Sideways && title.Tube.Wing == 0 {
			shape = "3/4"
		}
		sheet = fmt.Appendf(sheet, ".game-%s { --shape: %s;", title.ID, shape)
		if face := title.Face; face != nil {
			sheet = fmt.Appendf(sheet, " --body: %s; --accent: %s;", hex(face.Palette.Body), hex(face.Palette.Accent))
		}
		sheet = append(sheet, " }\n"...)
	}
	return sheet
})

var marquees = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	for _, title := range catalog.Titles {
		if title.Face != nil {
			files[title.ID] = picture.Marquee(title)
		}
	}
	return files
})

func serveStyle(w http.ResponseWriter, _ *http.Request) error {
	sendLasting(w, "text/css", style())
	return nil
}

func serveLogo(w http.ResponseWriter, _ *http.Request) error {
	sendLasting(w, "image/png", assets.Logo)
	return nil
}

func serveMarquee(w http.ResponseWriter, r *http.Request) error {
	if file, found := marquees()[r.PathValue("game")]; found {
		sendLasting(w, "image/png", file)
	} else {
		http.NotFound(w, r)
	}
	return nil
}
