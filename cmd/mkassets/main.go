// Command mkassets makes the binary files in the assets folder from their text
// sources. Run it from the repository's root, through `make assets`.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const root = "assets"

func main() {
	for _, step := range []func() error{makeFonts, makeSounds, makeMusic, makePictures, makeIntro} {
		if err := step(); err != nil {
			fmt.Fprintln(os.Stderr, "mkassets:", err)
			os.Exit(1)
		}
	}
}

// write stores one file below the assets folder.
func write(name string, data []byte) error {
	path := filepath.Join(root, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
