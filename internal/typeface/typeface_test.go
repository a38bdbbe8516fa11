package typeface

import (
	"strings"
	"testing"
)

func TestEuropeanTextNeedsNoSystemFont(t *testing.T) {
	if warnings := NewFinder().Warnings("àßçñøœšłőğșț ΑΩάώς ЖЯёїєђ ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉₊₋ •€“”–…□"); warnings != nil {
		t.Error(warnings)
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	warnings := NewFinder(t.TempDir()).Warnings("a水水שक\u200c")
	if len(warnings) != 2 || !strings.HasSuffix(warnings[0], ": 水 ש") || !strings.HasSuffix(warnings[1], ": क") {
		t.Error(warnings)
	}
}
