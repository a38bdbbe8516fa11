// Package lazyregexp has regular expressions that are compiled on first use. Those
// of the question files would otherwise cost every start 5 ms and 2 MB.
package lazyregexp

import (
	"os"
	"regexp"
	"strings"
	"sync"
)

// testing.Testing would link the testing package into the program.
var inTest = len(os.Args) > 0 && strings.HasSuffix(os.Args[0], ".test")

// Regexp returns the compiled expression.
type Regexp func() *regexp.Regexp

// New is like regexp.MustCompile. In a test it compiles at once, so that a mistake cannot go unseen.
func New(expression string) Regexp {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	if inTest {
		compiled()
	}
	return compiled
}
