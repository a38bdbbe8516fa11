// Package assets holds the art, fonts and sounds that are built into the
// program. Each kind is its own variable so that the linker can leave out what
// a program does not use.
//
// The text files are sources. `make assets` makes the other files from them.
package assets

import (
	"embed"

	"upright/render"
)

// The fonts as the platform opens them.
var (
	//go:embed fonts/text.bdf
	TextFont []byte
	//go:embed fonts/bold.bdf
	BoldFont []byte
)

// Sounds holds the effects, the music and the video's sound track.
//
//go:embed sfx/*/*.wav sfx/*/*.mp3 music/*.ogg video/*.ogg
var Sounds embed.FS

// The cabinet's pictures, as PNG files.
var (
	//go:embed pictures/marquee.png
	Marquee []byte
	//go:embed pictures/logo.png
	Logo []byte
	//go:embed pictures/moon.png
	Moon []byte
	//go:embed pictures/icon.png
	Icon []byte
)

// Intro is the intro video, an animated GIF. IntroTrack names its sound in Sounds.
//
//go:embed video/intro.gif
var Intro string

// The names of the music in Sounds.
const (
	IntroTrack = "video/intro.ogg"
	MenuMusic  = "music/menu.ogg"
)

var (
	//go:embed fonts/text.txt
	textGlyphs string
	//go:embed fonts/bold.txt
	boldGlyphs string
	//go:embed fonts/text-latin.txt
	textLatin string
	//go:embed fonts/bold-latin.txt
	boldLatin string
)

// SourceFaces returns the fonts straight from their drawings, for the asset
// generator and for tests that run without SDL.
func SourceFaces() (text, bold render.SheetFace) {
	text = render.NewSheetFace(render.MustParseSheet(textGlyphs), 4)
	text.Add(render.MustParseSheet(textLatin))
	text['\u00a0'] = text[' '] // no-break space
	bold = render.NewSheetFace(render.MustParseSheet(boldGlyphs), 5)
	bold.Add(render.MustParseSheet(boldLatin))
	return text, bold
}
