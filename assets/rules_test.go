package assets

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// A failure here means that a released revision has changed. Undo the change, and make it in a new folder.
func TestReleasedContentIsUntouched(t *testing.T) {
	list, err := os.ReadFile("rules.sha256")
	if err != nil {
		t.Fatal(err)
	}
	pinned := map[string]string{}
	for line := range strings.Lines(string(list)) {
		digest, path, _ := strings.Cut(strings.TrimSpace(line), "  ")
		pinned[path] = digest
	}
	paths, _ := fs.Glob(rules, "rules/*/*/*")
	for _, path := range paths {
		content, _ := rules.ReadFile(path)
		if digest := fmt.Sprintf("%x", sha256.Sum256(content)); digest != pinned[path] {
			t.Errorf("%s has the digest %s, but rules.sha256 gives %q", path, digest, pinned[path])
		}
		delete(pinned, path)
	}
	for path := range pinned {
		t.Errorf("%s is gone", path)
	}
}
