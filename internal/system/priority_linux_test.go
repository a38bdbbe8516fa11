package system

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

func TestAChildRunsAtLowPriority(t *testing.T) {
	// The priority is set just after the start, so the child looks for a while.
	const script = `for i in $(seq 500); do [ "$(nice)" -ge 10 ] && break; sleep 0.01; done; nice`
	var out strings.Builder
	child := exec.CommandContext(t.Context(), "sh", "-c", script)
	child.Stdout = &out
	if err := RunAtLowPriority(child); err != nil {
		t.Fatal(err)
	}
	if got, _ := strconv.Atoi(strings.TrimSpace(out.String())); got < niceness {
		t.Errorf("its niceness is %q", out.String())
	}
}
