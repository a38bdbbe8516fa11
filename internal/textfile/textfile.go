// Package textfile reads text as people really save it.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader drops a byte-order mark and turns UTF-16, which Notepad and
// PowerShell write, into UTF-8. It waits for the first byte, and no longer,
// unless that could begin a mark.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	if first, err := buffered.Peek(1); err != nil || first[0] < 0xEF {
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

// Decode returns a whole file as UTF-8 with LF line ends. A file that has no
// mark and is not UTF-8 is taken for Windows-1252, Notepad's "ANSI".
func Decode(file []byte) []byte {
	text := withoutMark(file)
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// IsUnicode reports false for a file that Decode takes for Windows-1252.
func IsUnicode(file []byte) bool { return utf8.Valid(withoutMark(file)) }

func withoutMark(file []byte) []byte {
	text, _ := io.ReadAll(NewReader(bytes.NewReader(file))) // bad bytes become U+FFFD, not errors
	return text
}
