package app

import (
	"os"
	"time"

	"upright/internal/controls"
	"upright/internal/doctor"
)

const rumbleLength = 250 * time.Millisecond

// windowState is what the window was last told.
type windowState struct{ fullscreen, pointer, typing, awake bool }

func (l *loop) adjustWindow() {
	adjust(&l.told.fullscreen, l.settings.Picture.Fullscreen, l.window.SetFullscreen)
	adjust(&l.told.pointer, l.input.Device == controls.Mouse && !l.config.Window.Cabinet, l.window.ShowPointer)
	adjust(&l.told.typing, l.mapper.Typing(), l.window.SetTyping)
	adjust(&l.told.awake, l.machine.KeepsAwake(), l.window.KeepAwake)
}

func adjust(told *bool, wanted bool, set func(bool)) {
	if *told != wanted {
		*told = wanted
		set(wanted)
	}
}

// unseen reports whether the window is put away. Wayland never says so, but holds its frames back.
func (l *loop) unseen() bool {
	const heldFrames = 3
	return l.window.Minimized() || l.window.Display().Driver == "wayland" && l.meter.Hidden >= heldFrames
}

func (l *loop) rumble() {
	if device, ok := l.mapper.PadInHand(); ok {
		l.window.Rumble(device, rumbleLength)
	}
}

// warnOfHiddenFaults reports dead keys and a data folder that is lost at power-off, which give no other sign.
func (l *loop) warnOfHiddenFaults() {
	var findings []doctor.Finding
	if l.window.Display().Console {
		findings = append(findings, doctor.InputAccess(os.DirFS("/")))
	}
	if l.config.Window.Cabinet {
		findings = append(findings, doctor.Lasting(os.DirFS("/"), l.config.Folders.Data))
	}
	for _, finding := range findings {
		if finding.Verdict == doctor.Fault {
			l.tell(finding.Text + " " + finding.Mend)
		}
	}
}
