//go:build cabinet

package cabinet

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"time"
)

// This is what the builder does with hands, eyes and ears.

const (
	data       = "/var/lib/upright"
	showStatus = "systemctl show upright-cabinet --value -p StatusText"
	doctor     = "runuser -u upright -- env SDL_VIDEODRIVER=kmsdrm SDL_AUDIODRIVER=alsa upright doctor --data-dir " + data
)

// control is something on the panel, as the stick command names it.
type control struct {
	kind          string
	number, value int
}

var (
	up, down      = control{"axis", 1, -1}, control{"axis", 1, 1}
	left, right   = control{"axis", 0, -1}, control{"axis", 0, 1}
	fire, alt     = control{"button", 2, 1}, control{"button", 3, 1}
	start, coin   = control{"button", 7, 1}, control{"button", 6, 1}
	serviceButton = control{"button", 11, 1}
)

func (m *machine) plugStick() { m.sh("mkfifo /run/stick; stick <>/run/stick >/dev/null 2>&1 &") }

func (m *machine) press(c control) {
	m.sh(fmt.Sprintf("printf '%[1]s %[2]d %[3]d\\n%[1]s %[2]d 0\\n' >/run/stick", c.kind, c.number, c.value))
}

func (m *machine) status() string { return m.sh(showStatus) }

func (m *machine) sees(scene string) {
	m.t.Helper()
	m.eventually(scene, func() bool { return strings.HasPrefix(m.status(), scene) })
}

// work presses a control until the screen changes. It may have come too soon to count.
func (m *machine) work(c control) {
	m.t.Helper()
	before, pressed := m.status(), time.Time{}
	m.eventually(fmt.Sprintf("%v change %q", c, before), func() bool {
		if m.status() != before {
			return true
		}
		if time.Since(pressed) > 8*time.Second {
			m.press(c)
			pressed = time.Now()
		}
		return false
	})
}

func (m *machine) moveTo(label string) {
	m.t.Helper()
	for tries := 0; !strings.HasSuffix(m.status(), ": "+label); tries++ {
		if tries > 30 {
			m.t.Fatalf("%s has no %q", m.status(), label)
		}
		if strings.HasPrefix(m.status(), "OPERATOR") {
			m.work(right) // through its tiles
		} else {
			m.work(down)
		}
	}
}

func (m *machine) choose(labels ...string) {
	m.t.Helper()
	for _, label := range labels {
		m.moveTo(label)
		m.work(fire)
	}
}

func (m *machine) process() string { return m.sh("systemctl show upright-cabinet --value -p MainPID") }

// restarts does something, and waits for the next run of the game to show a scene.
func (m *machine) restarts(cause func(process string), scene string) {
	m.t.Helper()
	before := m.process()
	cause(before)
	m.eventually("another process", func() bool {
		now := m.process()
		return now != before && now != "0"
	})
	m.await("systemctl show upright-cabinet -p SubState", "=running")
	m.sees(scene)
}

func (m *machine) screen(name string) image.Image {
	m.t.Helper()
	path := m.file(name + ".png")
	m.command("screendump", map[string]any{"filename": path, "format": "png"})
	file, err := os.Open(path)
	m.must(err)
	defer file.Close()
	picture, err := png.Decode(file)
	m.must(err)
	return picture
}

// look has the game draw until the screen holds a picture, which is left in a file for a person to see.
func (m *machine) look(name string) {
	m.t.Helper()
	m.sh("touch /run/draw")
	defer m.sh("rm /run/draw")
	m.eventually("a picture", func() bool {
		picture, colors := m.screen(name), map[color.Color]bool{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				colors[picture.At(x, y)] = true
			}
		}
		return len(colors) > 20 // a text console has 16
	})
}

// hears waits for new sound from the card. QEMU records it whatever the mixer says, so that is asked too.
func (m *machine) hears(cause func()) {
	m.t.Helper()
	before, _ := os.ReadFile(m.file("sound.wav"))
	m.eventually("sound", func() bool {
		cause()
		recording, _ := os.ReadFile(m.file("sound.wav"))
		for i := max(len(before), 44) &^ 1; i+2 <= len(recording); i += 2 {
			if int16(binary.LittleEndian.Uint16(recording[i:])) > 200 {
				return true
			}
		}
		return false
	})
	m.await("amixer get Master", "[on]")
}
