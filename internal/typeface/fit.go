package typeface

import (
	"strings"
	"unicode/utf8"

	"upright/render"
)

// fitting is a text and the room that it has.
type fitting struct {
	text  string
	width int
}

// Break implements render.Shaper. It breaks in the order of reading, and Line then orders each line.
func (f *Face) Break(text string, width int) (line, rest string) {
	parts, known := f.breaks.values[fitting{text, width}]
	if !known {
		text = strings.Clone(text)
		parts[0], parts[1] = f.breakLine(text, width)
		f.breaks.put(fitting{text, width}, parts, 2*len(text))
	}
	return parts[0], parts[1]
}

func (f *Face) breakLine(text string, width int) (line, rest string) {
	paragraph, after, _ := strings.Cut(text, "\n")
	end := f.fittingLength(paragraph, width)
	if end == len(paragraph) {
		return paragraph, after
	}
	if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > 0 {
		end = space
	}
	end = max(end, firstLetterLength(paragraph))
	fromRight := render.RightToLeft(paragraph)
	line = directed(strings.TrimRight(paragraph[:end], " "), fromRight)
	left := strings.TrimLeft(paragraph[end:], " ")
	if left == "" {
		return line, after
	}
	return line, directed(left, fromRight) + text[len(paragraph):]
}

// Fit implements render.Shaper.
func (f *Face) Fit(text string, width int) string {
	cut, known := f.fits.values[fitting{text, width}]
	if !known {
		end := f.fittingLength(text, width-f.Glyph('…').W)
		cut = directed(text[:end]+"…", render.RightToLeft(text))
		f.fits.put(fitting{strings.Clone(text), width}, cut, 2*len(text))
	}
	return cut
}

// directed marks a part of a paragraph if, by itself, it would be read the other way.
func directed(part string, fromRight bool) string {
	switch {
	case render.RightToLeft(part) == fromRight:
		return part
	case fromRight:
		return string(render.RightToLeftMark) + part
	default:
		return string(render.LeftToRightMark) + part
	}
}

// fittingLength counts the bytes at the start of a text that are no wider than width.
func (f *Face) fittingLength(text string, width int) (length int) {
	room := width + 1 // for the gap after the last glyph
	for length < len(text) {
		p := f.firstPiece(text[length:])
		if p.advance > room {
			return length + f.fittingLetters(text[length:][:p.size], room)
		}
		room -= p.advance
		length += p.size
	}
	return length
}

// fittingLetters measures each start of a word afresh, since a letter changes shape when it is the last.
func (f *Face) fittingLetters(letters string, room int) (length int) {
	for length < len(letters) {
		longer := length + firstLetterLength(letters[length:])
		if f.Advance(letters[:longer]) > room {
			break
		}
		length = longer
	}
	return length
}

// firstLetterLength counts the bytes up to the end of a text's first visible character and its marks.
func firstLetterLength(text string) int {
	rest := strings.TrimLeftFunc(text, isInvisible)
	_, size := utf8.DecodeRuneInString(rest)
	return len(text) - len(strings.TrimLeftFunc(rest[size:], attaches))
}
