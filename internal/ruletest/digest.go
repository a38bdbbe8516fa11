// Package ruletest has the checks that hold a game to its contract from the inside:
// that a revision's data is frozen, that its hash is complete, and that its events add up.
package ruletest

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// Pin fails unless a revision's data has the given digest. Fields that are zero do
// not count, so a later revision may add some. Nor do functions, or fields tagged
// `rules:"-"`, which are for what is only seen or heard.
func Pin(t *testing.T, revision any, digest string) {
	t.Helper()
	if got := digestOf(revision); got != digest {
		t.Errorf("the digest is %s, want %s. A released revision never changes: "+
			"pin a new digest only after renaming a field, or moving a number into the data", got, digest)
	}
}

func digestOf(value any) string {
	lines := describe(nil, "", reflect.ValueOf(value))
	slices.Sort(lines)
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}

// describe appends a line for each number, flag and string that is not zero.
func describe(lines []string, path string, v reflect.Value) []string {
	if v.IsZero() {
		return lines
	}
	switch v.Kind() {
	case reflect.Func:
	case reflect.Pointer, reflect.Interface:
		lines = describe(lines, path, v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("rules") != "-" {
				lines = describe(lines, path+"."+field.Name, value)
			}
		}
	case reflect.Slice:
		lines = append(lines, fmt.Sprintf("len(%s) = %d", path, v.Len()))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			lines = describe(lines, fmt.Sprintf("%s[%d]", path, i), v.Index(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			lines = describe(lines, fmt.Sprintf("%s[%v]", path, key), value)
		}
	default:
		lines = append(lines, fmt.Sprintf("%s = %#v", path, v))
	}
	return lines
}
