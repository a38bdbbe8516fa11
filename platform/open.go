package platform

import (
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Open implements host.Platform.
func (SDL) Open(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil {
		return err
	}
	// SDL does not wait for it, and so reports success even if it is missing.
	if _, err := exec.LookPath("xdg-open"); err != nil && runtime.GOOS == "linux" {
		return errors.New("xdg-open is not installed")
	}
	return openURL(addressOf(path))
}

func addressOf(path string) string {
	if runtime.GOOS == "windows" {
		return path // its shell takes one, and garbles the accents of a file URL
	}
	return (&url.URL{Scheme: "file", Path: path}).String()
}
