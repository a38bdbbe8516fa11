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
	findings = append(findings, writable("config folder", p.ConfigFolder), writable("data folder", p.DataFolder), Lasting(p.Root, p.DataFolder))
	for _, notice := range p.Notices {
		findings = append(findings, Finding{Doubt, "stored files", notice, "Correct the file, or leave it: Upright keeps a copy of any that it cannot read."})
	}
	return findings
}

func (p Installation) screenAndPads() (findings []Finding, onConsole bool) {
	mendGL := graphicsMend(runtime.GOOS)
	window, err := p.Platform.OpenWindow(host.WindowOptions{
		Size: image.Pt(320, 240), Cabinet: true, PadMappings: p.PadMappings,
		Warn: func(message string) { findings = append(findings, Finding{Doubt, "graphics", message + ".", mendGL}) },
	})
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return append(findings, Finding{Fault, "display", cause + " Pads were not looked for.",
			"Over SSH to a desktop, set DISPLAY. On a console, plug the screen in before switching on, keep\n" +
				"dtoverlay=vc4-kms-v3d in a Pi's config.txt, and first stop whatever has the screen:\n" +
				"sudo systemctl stop upright-cabinet"}), true
	}
	defer window.Close()
	display := window.Display()
	findings = append(findings, Finding{Verdict: Fine, Topic: "display", Text: fmt.Sprintf("The driver is %s, at %d Hz.", display.Driver, display.RefreshRate)})
	if strings.Contains(display.Renderer, "llvmpipe") || !display.Shaders {
		findings = append(findings, Finding{Doubt, "graphics", display.Renderer + " draws without a GPU, which is slow.", "Check the render group, or use --crt lite."})
	} else {
		findings = append(findings, Finding{Verdict: Fine, Topic: "graphics", Text: display.Renderer + "."})
	}
	return append(findings, p.pads(window.Poll(nil))...), display.Driver == "KMSDRM"
}

func (p Installation) pads(events []host.Event) (findings []Finding) {
	for _, e := range events {
		name := fmt.Sprintf("%q (%s)", e.Pad.Name, e.Pad.Model)
		switch {
		case e.Kind != host.PadAdded:
		case p.Settings.Bindings[e.Pad.Model+"-1"] != "":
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

func (p Installation) sound() (findings []Finding) {
	driver, outputs := p.Platform.SoundOutputs()
	speaker, err := p.Platform.OpenSpeaker(host.SpeakerOptions{Output: p.Settings.Sound.Output, Buffer: p.Settings.Sound.Buffer})
	if err != nil {
		findings = append(findings, Finding{Fault, "sound", fmt.Sprintf("The output cannot be opened: %v.", err),
			"Close whatever is using it, check the audio group, or choose another in the Sound menu."})
	} else {
		speaker.Close()
		findings = append(findings, Finding{Verdict: Fine, Topic: "sound", Text: "The driver is " + driver + "."})
	}
	for _, output := range outputs {
		findings = append(findings, Finding{Verdict: Note, Topic: "sound output", Text: output.ID})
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
