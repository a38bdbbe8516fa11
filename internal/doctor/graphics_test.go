package doctor

import (
	"strings"
	"testing"
)

func TestOnlyLinuxIsToldToUseApt(t *testing.T) {
	for system, want := range map[string]bool{"linux": true, "darwin": false, "windows": false} {
		if mend := graphicsMend(system); strings.Contains(mend, "apt ") != want {
			t.Errorf("%s is told: %s", system, mend)
		}
	}
}
