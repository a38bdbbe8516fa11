package textfile

import (
	"strings"
	"testing"
)

func TestDecodeReadsWhatEditorsSave(t *testing.T) {
	// Encoding sniffers, such as charset.DetermineEncoding, stop after 1,024 bytes.
	padding := strings.Repeat("a", 1100)
	for name, c := range map[string]struct{ file, want string }{
		"empty":                       {"", ""},
		"UTF-8":                       {"café €", "café €"},
		"UTF-8 with a mark":           {"\xef\xbb\xbfcafé €", "café €"},
		"UTF-16, little-endian":       {"\xff\xfe\xe9\x00\r\x00\n\x00\xac\x20", "é\n€"},
		"UTF-16, big-endian":          {"\xfe\xff\x00\xe9\x00\r\x00\n\x20\xac", "é\n€"},
		"Windows-1252":                {"caf\xe9 \x80", "café €"},
		"Windows-1252, like a mark":   {"\xefle", "ïle"},
		"UTF-8, a late accent":        {padding + "é!", padding + "é!"},
		"Windows-1252, a late accent": {padding + "\xe9!", padding + "é!"},
		"every line end":              {"a\r\nb\rc\nd\r\r\n", "a\nb\nc\nd\n\n"},
	} {
		if got := string(Decode([]byte(c.file))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
