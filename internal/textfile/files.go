package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
)

// ErrTooLarge is what ReadFile returns for a file that is past its limit.
var ErrTooLarge = errors.New("it is too large")

// ReadFile reads a file that a person has named, which may be a pipe, of up to limit bytes.
func ReadFile(path string, limit int) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, ErrTooLarge
	}
	return data, err
}

var notSlug = regexp.MustCompile(`[^\pL\pN]+`)

// Slug makes text safe for the name of a file or of a score table.
func Slug(text, fallback string) string {
	words := notSlug.ReplaceAllString(strings.ToLower(text), "-")
	return cmp.Or(strings.Trim(fmt.Sprintf("%.24s", words), "-"), fallback)
}
