// Package textfile reads text as people really save it.
package textfile

import (
	"bufio"
	"io"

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
