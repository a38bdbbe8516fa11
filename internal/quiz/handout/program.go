package handout

import (
	"cmp"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"upright/internal/lazyregexp"
)

// Program is a build of Upright.
type Program struct {
	Path     string
	OS, Arch string // as Go names them
}

// Running returns the program that is running.
func Running() (Program, error) {
	path, err := os.Executable()
	if err != nil {
		return Program{}, fmt.Errorf("cannot find this program's own file, so name it with --program: %w", err)
	}
	return Program{path, runtime.GOOS, runtime.GOARCH}, nil
}

// Inspect finds out which system a build is for.
func Inspect(path string) (Program, error) {
	if _, err := os.Stat(path); err != nil {
		return Program{}, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil || info.Path != "upright" {
		return Program{}, fmt.Errorf("%s is not a build of Upright: unpack one, and name its upright or upright.exe", path)
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	return Program{path, settings["GOOS"], settings["GOARCH"]}, nil
}

var (
	systemNames    = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "macOS"}
	processorNames = map[string]string{"amd64": "x86-64", "arm64": "64-bit ARM", "arm": "32-bit ARM"}
)

// System says what the program runs on, such as "Linux (x86-64)".
func (p Program) System() string {
	return fmt.Sprintf("%s (%s)", cmp.Or(systemNames[p.OS], p.OS), cmp.Or(processorNames[p.Arch], p.Arch))
}

func (p Program) name() string {
	if p.OS == "windows" {
		return "upright.exe"
	}
	return "upright"
}

// companion matches what travels with a Windows program.
var companion = lazyregexp.New(`(?i)\.dll$|^(licen[cs]es?|notice|copying)(\.txt|\.md)?$`)

// parts returns the program, and on Windows the libraries and licences that lie beside it.
func (p Program) parts() ([]part, error) {
	program, err := os.ReadFile(p.Path)
	if err != nil {
		return nil, err
	}
	parts := []part{{p.name(), program, executable}}
	if p.OS != "windows" {
		return parts, nil
	}
	folder := filepath.Dir(p.Path)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !companion().MatchString(entry.Name()) {
			continue
		}
		found, err := partsAt(os.DirFS(folder), entry.Name())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		parts = append(parts, found...)
	}
	return parts, nil
}

// partsAt reads a file, or all that a folder holds.
func partsAt(folder fs.FS, start string) (parts []part, err error) {
	err = fs.WalkDir(folder, start, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		parts = append(parts, part{name, data, ordinary})
		return err
	})
	return parts, err
}
