package handout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"upright/internal/quiz"
)

// workshop is where the parts wait until all are written. Its name is fixed, so that the
// next Pack clears what a crash has left.
const workshop = ".packing"

// earlierParts names the files that the last Pack put in a folder. It refuses a folder that is in use for something else.
func earlierParts(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w: name a new or empty folder", err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name() == workshop || e.Name() == ".DS_Store" })
	if len(entries) == 0 {
		return nil, nil
	}
	marker, err := quiz.ReadMarker(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds other things, such as %s: name a new or empty folder", folder, entries[0].Name())
	} else if err != nil {
		return nil, fmt.Errorf("%w: name a new or empty folder", err)
	}
	notAFile := func(name string) bool {
		info, err := os.Lstat(filepath.Join(folder, name))
		return err != nil || info.IsDir() || !filepath.IsLocal(name)
	}
	return slices.DeleteFunc(append(marker.Files, quiz.MarkerName), notAFile), nil
}

// checkRoom refuses to replace a file that somebody else has put in a hand-out.
func checkRoom(folder string, earlier []string, parts []part) error {
	for _, p := range parts {
		path := filepath.Join(folder, p.name)
		if _, err := os.Lstat(path); err == nil && !slices.Contains(earlier, p.name) {
			return fmt.Errorf("%s is in the way, and was not packed there: move it, or name another folder", path)
		}
	}
	return nil
}

// install puts the parts in a folder in place of the earlier ones, or else changes nothing.
func install(folder string, earlier []string, parts []part) (err error) {
	missing := missingFolders(folder)
	defer func() {
		if err != nil {
			for _, made := range missing {
				_ = os.Remove(made) // it may never have been made
			}
		}
	}()
	if err := os.MkdirAll(folder, executable); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.RemoveAll(workshop); err != nil {
		return err
	}
	defer func() { _ = root.RemoveAll(workshop) }() // Windows keeps a program that is running

	var moves []move
	for _, name := range earlier {
		moves = append(moves, move{name, path.Join(workshop, "old", name)})
	}
	for _, p := range parts {
		waiting := path.Join(workshop, "new", p.name)
		if err := write(root, waiting, p); err != nil {
			return err
		}
		moves = append(moves, move{waiting, p.name})
	}
	return moveAll(root, moves)
}

// missingFolders lists a folder and its parents as far as they do not exist, the deepest first.
func missingFolders(folder string) (missing []string) {
	for folder = filepath.Clean(folder); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, folder)
	}
	return missing
}

func write(root *os.Root, name string, p part) error {
	if err := root.MkdirAll(path.Dir(name), executable); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, p.mode)
	if err != nil {
		return err
	}
	_, err = file.Write(p.data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

type move struct{ from, to string }

// moveAll makes every move, or takes back those that it has made.
func moveAll(root *os.Root, moves []move) error {
	for i, m := range moves {
		if err := m.make(root); err != nil {
			for _, made := range slices.Backward(moves[:i]) {
				_ = move{made.to, made.from}.make(root) // the first error is the one to tell
			}
			return err
		}
	}
	return nil
}

func (m move) make(root *os.Root) error {
	if err := root.MkdirAll(path.Dir(m.to), executable); err != nil {
		return err
	}
	if err := root.Rename(m.from, m.to); err != nil {
		return err
	}
	_ = root.Remove(path.Dir(m.from)) // only a folder that is now empty goes
	return nil
}
