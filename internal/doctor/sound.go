package doctor

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"upright/internal/host"
)

func (p Installation) sound() (findings []Finding) {
	driver, outputs := p.Platform.SoundOutputs()
	speaker, err := p.Platform.OpenSpeaker(host.SpeakerOptions{Output: p.Settings.Sound.Output, Buffer: p.Settings.Sound.Buffer, Mono: p.Settings.Sound.Mono})
	if err != nil {
		findings = append(findings, Finding{Fault, "sound", fmt.Sprintf("The output cannot be opened: %v.", err), adviceFor(runtime.GOOS).noSound})
	} else {
		speaker.Close()
		findings = append(findings, Finding{Verdict: Fine, Topic: "sound", Text: "The driver is " + driver + "."})
	}
	if err == nil && driver == "alsa" {
		findings = append(findings, mixer(p.Settings.Sound.Output))
	}
	findings = append(findings, stereoOrMono(p.Settings.Sound.Mono))
	for _, output := range outputs {
		findings = append(findings, Finding{Verdict: Note, Topic: "sound output", Text: output.ID})
	}
	return findings
}

func stereoOrMono(mono bool) Finding {
	if mono {
		return Finding{Verdict: Note, Topic: "sound mix", Text: "Mono: both channels have all of it."}
	}
	return Finding{Verdict: Note, Topic: "sound mix", Text: "Stereo. With one speaker, turn on Mono on the Sound page."}
}

// mixer finds a card that opens and plays, with its volume off. That is how the kernel leaves most.
func mixer(output string) Finding {
	var args []string
	if _, card, chosen := strings.Cut(output, "CARD="); chosen {
		args = []string{"-c", card}
	}
	listing, err := exec.Command("amixer", args...).Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return Finding{Doubt, "mixer", "Without alsa-utils, nothing unmutes the sound card.", "sudo apt install alsa-utils, and reboot."}
	case err != nil:
		return Finding{Verdict: Note, Topic: "mixer", Text: fmt.Sprintf("amixer cannot read it: %v.", err)}
	}
	if control := silentControl(string(listing)); control != "" {
		return Finding{Fault, "mixer", control + " is muted or turned right down, so there is no sound.",
			fmt.Sprintf("%s 80%% unmute && sudo alsactl store", strings.Join(slices.Concat([]string{"amixer"}, args, []string{"set", control}), " "))}
	}
	return Finding{Verdict: Fine, Topic: "mixer", Text: "It is not muted."}
}

var (
	controlName = regexp.MustCompile(`^'(Master|PCM|Speaker)',0`)
	channel     = regexp.MustCompile(`(?m): Playback .*\[.*$`)
)

// silentControl names a main volume of amixer's listing that lets nothing through, or is "".
// Speaker is one only on a card with no Master, since headphones mute it.
func silentControl(listing string) string {
	hasMaster := strings.Contains(listing, "'Master',0")
	for control := range strings.SplitSeq(listing, "Simple mixer control ") {
		name := controlName.FindStringSubmatch(control)
		if name == nil || hasMaster && name[1] == "Speaker" {
			continue
		}
		channels := channel.FindAllString(control, -1)
		heard := slices.ContainsFunc(channels, func(c string) bool { return !strings.Contains(c, "[off]") && !strings.Contains(c, "[0%]") })
		if channels != nil && !heard {
			return name[1]
		}
	}
	return ""
}
