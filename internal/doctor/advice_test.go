package doctor

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyLinuxIsAdvisedOfAptSystemdAndGroups(t *testing.T) {
	for system, want := range map[string]bool{"linux": true, "darwin": false, "windows": false} {
		for _, word := range []string{"apt ", "systemctl", "group"} {
			if all := fmt.Sprint(adviceFor(system)); strings.Contains(all, word) != want {
				t.Errorf("%s is told: %s", system, all)
			}
		}
	}
}
