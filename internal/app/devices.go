package app

import (
	"fmt"
	"os"
	"time"

	"upright/assets"
	"upright/internal/background"
	"upright/internal/controls"
	"upright/internal/doctor"
	"upright/internal/host"
)

const rumbleLength = 250 * time.Millisecond

// switchedSpeaker passes sounds to whichever output is open, so the machine never knows of a change.
type switchedSpeaker struct{ host.Speaker }

func (l *loop) adjustWindow() {
	if wanted := l.settings.Picture.Fullscreen; wanted != l.fullscreen {
		l.fullscreen = wanted
		l.window.SetFullscreen(wanted)
	}
	if wanted := l.input.Device == controls.Mouse && !l.config.Window.Cabinet; wanted != l.pointer {
		l.pointer = wanted
		l.window.ShowPointer(wanted)
	}
}

func (l *loop) adjustSpeaker() {
	if wanted := l.settings.Sound; wanted.Output != l.speakerFor.Output || wanted.Buffer != l.speakerFor.Buffer {
		l.speaker.Close()
		l.openSpeaker()
	}
}

// openSpeaker tries the chosen output, then the system's, and then does without.
func (l *loop) openSpeaker() {
	l.speaker.Speaker = host.Silence{}
	l.speakerFor = l.settings.Sound
	if l.config.Mute {
		return
	}
	options := host.SpeakerOptions{Files: assets.Sounds, Output: l.speakerFor.Output, Buffer: l.speakerFor.Buffer, Warn: l.config.Warn}
	speaker, err := l.config.Platform.OpenSpeaker(options)
	if err != nil && options.Output != "" {
		l.notices.Once(options.Output, fmt.Sprintf("The sound output %s cannot be opened (%v), so the system's is used.", options.Output, err))
		options.Output = ""
		speaker, err = l.config.Platform.OpenSpeaker(options)
	}
	if err != nil {
		l.config.Warn(fmt.Sprintf("no sound (%v); playing on in silence", err))
		return
	}
	l.speaker.Speaker = speaker
}

func (l *loop) soundOutputs() []host.SoundOutput {
	_, outputs := l.config.Platform.SoundOutputs()
	return outputs
}

func (l *loop) rumble() {
	if device, ok := l.mapper.PadInHand(); ok {
		l.window.Rumble(device, rumbleLength)
	}
}

// powerOff switches the machine off once all that waits to be written is on the disk.
func (l *loop) powerOff() {
	if l.poweringOff != nil {
		return
	}
	l.machine.Tell("Shutting down.")
	l.poweringOff = background.Start(func() error {
		l.writer.Flush()
		return l.config.PowerOff()
	})
}

func (l *loop) checkPowerOff() {
	if l.poweringOff == nil {
		return
	}
	err, done := l.poweringOff.Poll()
	if done {
		l.poweringOff = nil
	}
	if err != nil {
		l.tell(fmt.Sprintf("Cannot shut down: %v", err))
	}
}

// warnOfHiddenFaults reports dead keys and a data folder that is lost at power-off, which give no other sign.
func (l *loop) warnOfHiddenFaults() {
	var findings []doctor.Finding
	if l.window.Display().Driver == "KMSDRM" {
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
