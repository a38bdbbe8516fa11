package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// access checks that the device files of one kind can be opened. The root is the
// machine's file system.
func access(root fs.FS, topic, pattern, group, lost string) Finding {
	names, _ := fs.Glob(root, pattern) // only a bad pattern is an error
	if len(names) == 0 {
		return Finding{Verdict: Note, Topic: topic, Text: "There is no /" + pattern + "."}
	}
	for _, name := range names {
		file, err := root.Open(name)
		if errors.Is(err, fs.ErrPermission) {
			return Finding{Fault, topic, fmt.Sprintf("/%s may not be opened, so without a desktop %s.", name, lost),
				fmt.Sprintf("Run \"sudo adduser $USER %s\" and log in again.", group)}
		} else if err == nil {
			_ = file.Close() // nothing was read
		}
	}
	return Finding{Verdict: Fine, Topic: topic, Text: "/" + pattern + " can be opened."}
}

// InputAccess finds the fault that leaves a console with a picture and dead keys.
func InputAccess(root fs.FS) Finding {
	return access(root, "input group", "dev/input/event*", "input", "keys and pads do nothing")
}

type mount struct{ point, kind, options string }

// mountOf returns the file system that an absolute path is on.
func mountOf(table, path string) (found mount) {
	unescape := strings.NewReplacer(`\040`, " ", `\011`, "\t", `\134`, `\`)
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		if len(fields) < 4 {
			continue
		}
		m := mount{unescape.Replace(fields[1]), fields[2], fields[3]}
		// Of two mounts on one point, the later hides the earlier.
		if strings.HasPrefix(path+"/", strings.TrimSuffix(m.point, "/")+"/") && len(m.point) >= len(found.point) {
			found = m
		}
	}
	return found
}

// Lasting finds a data folder that takes every write and forgets it at power-off.
func Lasting(root fs.FS, folder string) Finding {
	const topic, mend = "data lasts", "Put the folder on a partition of its own, or choose another with --data-dir."
	table, err := fs.ReadFile(root, "proc/mounts")
	if err != nil {
		return Finding{Verdict: Note, Topic: topic, Text: "This system does not say what the data folder is on."}
	}
	folder = realPath(folder)
	m := mountOf(string(table), folder)
	if m.kind == "overlay" {
		_, upper, _ := strings.Cut(m.options, "upperdir=")
		upper, _, _ = strings.Cut(upper, ",")
		m = mountOf(string(table), upper)
		if m.kind == "overlay" {
			return Finding{Doubt, topic, folder + " is on an overlay. If that is a read-only root, scores are lost at power-off.", mend}
		}
	}
	if slices.Contains([]string{"tmpfs", "ramfs", "rootfs"}, m.kind) {
		return Finding{Fault, topic, folder + " lives in RAM, so scores are lost at power-off.", mend}
	}
	return Finding{Verdict: Fine, Topic: topic, Text: fmt.Sprintf("The data folder is on %s, at %s.", m.kind, m.point)}
}

// realPath follows links as far as the path exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path) // it fails only if there is no working folder
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	} else if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}
