// Package doctor finds what is wrong with a machine, and says how to mend it.
package doctor

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk"
	"upright/internal/store/settings"
)

// Verdict is how bad a finding is.
type Verdict string

// The verdicts.
const (
	Fine  Verdict = "ok"
	Note  Verdict = "note"
	Doubt Verdict = "warning"
	Fault Verdict = "FAULT"
)

// Finding is the result of one check.
type Finding struct {
	Verdict           Verdict
	Topic, Text, Mend string
}

// Installation is what is examined.
type Installation struct {
	Platform                 host.Platform
	Root                     fs.FS
	ConfigFolder, DataFolder string
	PadMappings              string
	Settings                 *settings.Settings
	// Notices is what reading the stored files had to say.
	Notices []string
}

// Examine changes nothing, though it opens a window for a moment.
func Examine(p Installation) []Finding {
	findings := []Finding{{Verdict: Fine, Topic: "system", Text: fmt.Sprintf("%s/%s with %s.", runtime.GOOS, runtime.GOARCH, p.Platform.Version())}}
	screen, onConsole := p.screenAndPads()
	findings = append(append(findings, screen...), p.sound()...)
	if runtime.GOOS == "linux" {
		for _, f := range []Finding{
			InputAccess(p.Root),
			access(p.Root, "video group", "dev/dri/card*", "video", "there is no picture"),
			access(p.Root, "render group", "dev/dri/renderD*", "render", "the GPU is not used"),
			access(p.Root, "audio group", "dev/snd/controlC*", "audio", "there is no sound"),
		} {
			if f.Verdict == Fault && !onConsole {
				f.Verdict = Note // a desktop opens them on our behalf
			}
			findings = append(findings, f)
		}
	}
	findings = append(findings, writable("config folder", p.ConfigFolder), writable("data folder", p.DataFolder))
	if runtime.GOOS == "linux" {
		findings = append(findings, Lasting(p.Root, p.DataFolder))
	}
	for _, notice := range p.Notices {
		findings = append(findings, Finding{Doubt, "stored files", notice, "Correct the file, or leave it: Upright keeps a copy of any that it cannot read."})
	}
	return findings
}

func (p Installation) screenAndPads() (findings []Finding, onConsole bool) {
	mend := adviceFor(runtime.GOOS)
	window, err := p.Platform.OpenWindow(host.WindowOptions{
		Size: image.Pt(320, 240), Mode: p.Settings.Screen.Mode, Cabinet: true, PadMappings: p.PadMappings,
		Warn: func(message string) {
			findings = append(findings, Finding{Doubt, "graphics", message + ".", mend.noGL})
		},
	})
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return append(findings, Finding{Fault, "display", cause + " Pads were not looked for.", mend.noDisplay}), true
	}
	defer window.Close()
	display := window.Display()
	findings = append(findings, describeDisplay(display))
	if strings.Contains(display.Renderer, "llvmpipe") || !display.Shaders {
		findings = append(findings, Finding{Doubt, "graphics", display.Renderer + " draws without a GPU, which is slow.", mend.slowGL})
	} else {
		findings = append(findings, Finding{Verdict: Fine, Topic: "graphics", Text: display.Renderer + "."})
	}
	return append(findings, p.pads(window.Poll(nil))...), display.Console
}

// describeDisplay gives the mode that the game would use, which on a console is not that of the doctor's small window.
func describeDisplay(display host.Display) Finding {
	if !display.Console {
		return Finding{Verdict: Fine, Topic: "display", Text: fmt.Sprintf("The driver is %s, at %d Hz.", display.Driver, display.RefreshRate)}
	}
	text := fmt.Sprintf("The driver is %s. The game uses the mode %s.", display.Driver, display.Mode)
	if !display.Mode.Near60() {
		return Finding{Doubt, "display", text + " At any rate but 60 Hz, motion is uneven.", "Choose another under Screen in the operator's menu, if the screen has one."}
	}
	return Finding{Verdict: Fine, Topic: "display", Text: text}
}

func (p Installation) pads(events []host.Event) (findings []Finding) {
	for _, e := range events {
		name := fmt.Sprintf("%q (%s)", e.Pad.Name, e.Pad.Model)
		id := controls.PadID(e.Pad.Model, 0)
		binding, _ := controls.Saved(p.Settings.Bindings, id)
		ignored, _ := controls.Saved(p.Settings.Ignored, id)
		switch {
		case e.Kind != host.PadAdded:
		case e.Pad.Buttonless:
			findings = append(findings, Finding{Verdict: Note, Topic: "pad", Text: name + " has no buttons, and is ignored."})
		case ignored:
			findings = append(findings, Finding{Verdict: Note, Topic: "pad", Text: name + " is switched off, under Controls."})
		case binding != "":
			findings = append(findings, Finding{Verdict: Fine, Topic: "pad", Text: name + " has been set up."})
		case e.Pad.Mapped:
			findings = append(findings, Finding{Verdict: Fine, Topic: "pad", Text: name + " has a standard mapping."})
		default:
			findings = append(findings, Finding{Doubt, "pad", name + " has no mapping.", "In any menu, hold one of its buttons for 10 seconds to set it up."})
		}
	}
	if findings == nil {
		return []Finding{{Verdict: Note, Topic: "pad", Text: "None is plugged in. An encoder that poses as a keyboard is not listed."}}
	}
	return findings
}

// writable tries the folder, or the nearest one above it that exists.
func writable(topic, folder string) Finding {
	nearest := folder
	for _, err := os.Stat(nearest); disk.Missing(err) && filepath.Dir(nearest) != nearest; _, err = os.Stat(nearest) {
		nearest = filepath.Dir(nearest)
	}
	file, err := os.CreateTemp(nearest, ".upright-doctor")
	if err == nil {
		_, err = file.Write(make([]byte, 64<<10))
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	if err != nil {
		return Finding{Fault, topic, fmt.Sprintf("%s cannot be written: %v.", folder, err), "Make room, give this user the folder with chown, or choose another with --data-dir."}
	}
	return Finding{Verdict: Fine, Topic: topic, Text: folder + " can be written."}
}
