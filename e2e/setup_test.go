//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The script runs with a PATH of its own, on which the machine is make-believe.
func TestSetupScript(t *testing.T) {
	const noMixer = `[ "$2" != SDL2_mixer ]`
	for name, c := range map[string]struct {
		programs map[string]string
		succeeds bool
		says     string
	}{
		"old Go":   {map[string]string{"go": "echo go version go1.19.8 linux/amd64"}, false, "has 1.19.8"},
		"as root":  {map[string]string{"pkg-config": noMixer, "apt-get": `echo apt-get "$@"`}, true, "--no-install-recommends libsdl2-mixer-dev\n"},
		"by sudo":  {map[string]string{"pkg-config": noMixer, "apt-get": "", "id": "echo 1000", "sudo": `echo sudo "$@"`}, true, "sudo env"},
		"no sudo":  {map[string]string{"pkg-config": noMixer, "apt-get": "", "id": "echo 1000"}, false, "As root, run:  apt-get install libsdl2-mixer-dev"},
		"no apt":   {map[string]string{"pkg-config": noMixer}, false, "sudo dnf install SDL2_mixer-devel"},
		"all good": {map[string]string{"apt-get": "exit 1"}, true, ""},
	} {
		path := t.TempDir()
		for _, tool := range []string{"sed", "sort", "head", "dirname", "env"} {
			found, err := exec.LookPath(tool)
			must(t, err)
			must(t, os.Symlink(found, filepath.Join(path, tool)))
		}
		usual := map[string]string{"go": "echo go version go1.99.0 linux/amd64", "cc": "", "pkg-config": "", "id": "echo 0"}
		for _, programs := range []map[string]string{usual, c.programs} {
			for program, body := range programs {
				must(t, os.WriteFile(filepath.Join(path, program), []byte("#!/bin/sh\n"+body+"\n"), 0o755))
			}
		}
		script := exec.Command("../scripts/setup.sh", "build")
		script.Env = []string{"PATH=" + path}
		if out, err := script.CombinedOutput(); (err == nil) != c.succeeds || !strings.Contains(string(out), c.says) {
			t.Errorf("%s: error %v after %q", name, err, out)
		}
	}
}
