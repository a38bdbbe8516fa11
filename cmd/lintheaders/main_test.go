package main

import (
	"go/parser"
	"go/token"
	"testing"
)

func TestAHeaderMayOnlyDeclareWhatIsTested(t *testing.T) {
	for statement, allowed := range map[string]bool{
		"if ok {}":                                   true,
		"if err := f(); err != nil {}":               true,
		"if n, err := f(); err == nil { g(n) }":      true,
		"if a, b := f(), g(); a < b {}":              true,
		"switch n := f(); { case n > 0: }":           true,
		"switch n := f(); n {}":                      true,
		"if f(); ok {}":                              false,
		"if n++; n > 3 {}":                           false,
		"if err = f(); err != nil {}":                false,
		"if x, y := f(); ok { g(x, y) }":             false,
		"if a, b := f(), g(); a { h(b) }":            false,
		"if ok {} else if n--; n == 0 {}":            false,
		"switch n := f(); { case ok: g(n) }":         false,
		"switch f(); v := x.(type) { default: g() }": false,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p\nfunc _() {"+statement+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		if passed := unrelatedWork(file) == nil; passed != allowed {
			t.Errorf("%s: passed is %v", statement, passed)
		}
	}
}
