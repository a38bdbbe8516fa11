//go:build cabinet

// Package cabinet boots the real packages in a virtual machine. `make test-cabinet` runs it.
package cabinet

import (
	"cmp"
	"image"
	"strings"
	"testing"
	"time"
)

// TestCabinet is one cabinet's life, so each step needs those before it.
func TestCabinet(t *testing.T) {
	m := newMachine(t)
	for _, step := range []struct {
		name string
		run  func(*machine)
	}{
		{"waits quietly for a screen", waitsForAScreen},
		{"takes 1080 lines at 60 Hz", choosesAMode},
		{"first boot with a stick", firstBoot},
		{"a late sound card, and a replugged one", soundComesAndGoes},
		{"a coin and a game", aCoinAndAGame},
		{"a crash, and Alt+Right", aCrash},
		{"a hang", aHang},
		{"an upgrade", anUpgrade},
		{"a power cut", aPowerCut},
		{"an emptied settings file", emptiedSettings},
		{"the login prompt, and the doctor", loginPrompt},
		{"shut down", shutDown},
	} {
		passed := t.Run(step.name, func(t *testing.T) {
			m.t = t
			t.Cleanup(func() {
				if t.Failed() && m.lines != nil {
					t.Log(m.status(), "\n", m.sh(journal+" | grep -v '^ALSA lib' | tail -n 30"))
				}
			})
			step.run(m)
		})
		if !passed {
			break
		}
	}
}

const journal = "journalctl -b -u upright-cabinet -o cat --no-pager"

func waitsForAScreen(m *machine) {
	m.boot("video=Virtual-1:d modprobe.blacklist=snd_hda_intel")
	m.sees("No screen is connected")
	time.Sleep(10 * time.Second) // in which it might fail, or say so again
	m.expect("systemctl show upright-cabinet -p NRestarts", "=0")
	if log := m.sh(journal); strings.Count(log, "upright:") != 1 {
		m.t.Errorf("it said:\n%s", log)
	}
	m.sh("stick sensor >/dev/null 2>&1 &")
	m.plugStick()
	m.sh("echo on >/sys/class/drm/card0-Virtual-1/status")
	m.sees("which way up")
}

func choosesAMode(m *machine) {
	m.expect("cat /sys/kernel/debug/dri/0/state", `"1920x1080": 60`)
	// The operator's choice comes first, and is quicker to draw.
	m.sh("printf \"[screen]\\nmode = '640x480@60'\\n[picture]\\ncrt = 'lite'\\n\" >" + data + "/settings.toml")
	m.restarts(func(string) { m.sh("systemctl restart upright-cabinet") }, "which way up")
	if size := m.screen("mode").Bounds().Size(); size != image.Pt(640, 480) {
		m.t.Errorf("the screen is %v", size)
	}
}

func firstBoot(m *machine) {
	m.work(fire)
	m.sh("touch /run/slow") // so that no question times out on a busy machine
	answers := map[string]control{
		"UP": up, "DOWN": down, "LEFT": left, "RIGHT": right, "FIRE": fire, "BUTTON 2": alt, "START": start, "COIN": coin, "SERVICE": serviceButton,
	}
	m.eventually("the last question", func() bool {
		question, asking := strings.CutPrefix(m.status(), "binder: ")
		if asking {
			time.Sleep(3 * time.Second)             // a switch may bounce, so the binder waits too
			m.work(cmp.Or(answers[question], fire)) // which skips a question
			delete(answers, question)
		}
		return !asking
	})
	m.sh("rm /run/slow")
	m.sees("all set")
	m.work(fire)
	m.sees("attract")
	m.await("cat "+data+"/settings.toml", "'alt=button3 coin=button6 down=axis1+ fire=button2 left=axis0- right=axis0+ service=button11 start=button7 up=axis1-'")
}

func soundComesAndGoes(m *machine) {
	m.work(serviceButton)
	m.choose("Sound")
	m.moveTo("Test tone")
	const lastWord = journal + " | grep '^upright:.*sound' | tail -n 1"
	m.expect(lastWord, "no sound")
	tone := func() { m.press(fire) }

	m.sh("modprobe snd_hda_intel")
	m.hears(tone)
	card := m.sh("basename $(readlink -f /sys/class/sound/card0/device)")
	m.sh("echo " + card + " >/sys/bus/pci/drivers/snd_hda_intel/unbind")
	m.await(lastWord, "no sound")
	m.sh("echo " + card + " >/sys/bus/pci/drivers/snd_hda_intel/bind")
	m.await(lastWord, "there is sound now")
	m.hears(tone)
	m.choose("Back")
}

func aCoinAndAGame(m *machine) {
	m.choose("Coins")
	m.press(right)
	m.await("cat "+data+"/settings.toml", "coins_per_credit = 1")
	m.choose("Back", "Leave")
	m.press(coin)
	m.press(coin)
	m.await("cat "+data+"/books.json", `"credits": 2`)
	m.choose("Invaders", "Start Game")
	m.sees("play")
	m.hears(func() { m.press(fire) })
	m.sh("touch /run/slow") // so that the game outlasts all that is done to it
	m.look("play")
	m.await("cat "+data+"/books.json", `"credits": 1`)
	m.work(start)
	m.sees("pause")
}

// goesOn takes the interrupted game, and pauses it so that it lasts.
func (m *machine) goesOn() {
	m.t.Helper()
	m.choose("Continue")
	m.sees("play")
	m.work(start)
	m.sees("pause")
	m.expect("cat "+data+"/books.json", `"credits": 1`)
}

func aCrash(m *machine) {
	const activeConsole = "cat /sys/class/tty/tty0/active"
	m.restarts(func(process string) {
		m.sh("kill -KILL " + process)
		m.eventually("another console", func() bool {
			m.keys("alt", "right")
			return m.sh(activeConsole) != "tty1"
		})
	}, "interrupted game")
	m.await(activeConsole, "tty1")
	m.goesOn()

	process := m.process()
	for _, keys := range [][]string{{"alt", "f2"}, {"z"}, {"z"}, {"z"}, {"ctrl", "alt", "delete"}} {
		m.keys(keys...)
	}
	time.Sleep(5 * time.Second) // in which it might begin to reboot
	if typed := m.sh("cat /dev/vcs1 /dev/vcs2"); strings.Contains(typed, "zzz") || m.process() != process {
		m.t.Errorf("the keys reached a console: %s", typed)
	}
	m.expect("systemctl is-active upright-cabinet", "active")
}

func aHang(m *machine) {
	m.restarts(func(process string) { m.sh("kill -STOP " + process) }, "interrupted game")
	m.goesOn()
	m.expect(journal, "Watchdog timeout")
}

func anUpgrade(m *machine) {
	m.restarts(func(string) { m.expect("dpkg -i /root/later.deb", "triggers for upright-cabinet") }, "interrupted game")
	m.goesOn()
	m.sh("sync") // dpkg's work is not under test
}

func aPowerCut(m *machine) {
	m.choose("Resume")
	m.press(coin)
	m.await("cat "+data+"/books.backup.json", `"credits": 2`)
	m.cutPower()
	m.boot("")
	m.sh("touch /run/slow")
	m.plugStick()
	m.sees("interrupted game")
	m.look("interrupted")
	m.choose("Continue")
	m.expect("cat "+data+"/books.json", `"credits": 2`)

	m.sh("rm /run/slow")
	m.hears(func() { m.press(fire) })
	m.eventually("the end of the game", func() bool {
		m.press(fire)
		m.sh("echo axis 0 1 >/run/stick")
		return strings.HasPrefix(m.status(), "game over")
	})
	m.sh("echo axis 0 0 >/run/stick")
	m.await("upright scores invaders --json --data-dir "+data, `"name": "???"`)
}

func emptiedSettings(m *machine) {
	m.sh(": >" + data + "/settings.toml; : >" + data + "/books.json")
	m.restarts(func(string) { m.sh("systemctl restart upright-cabinet") }, "attract")
	m.await("cat "+data+"/settings.toml", "coins_per_credit = 1")
	m.await("cat "+data+"/books.json", `"credits": 2`)
}

func loginPrompt(m *machine) {
	m.work(serviceButton)
	m.choose("Login prompt", "Yes, end the games")
	m.await("cat /dev/vcs1", "login:")
	for _, key := range []string{"z", "z", "z"} {
		m.keys(key)
	}
	m.await("cat /dev/vcs1", "zzz")

	report := m.sh(doctor)
	m.t.Log(report)
	if !strings.Contains(report, "The game uses the mode 640x480@60") || !strings.Contains(report, "has been set up") || strings.Contains(report, "FAULT") {
		m.t.Error("the doctor is wrong")
	}
	m.expect("amixer -q set Master mute; "+doctor, "Master is muted")
	m.sh("systemctl start upright-cabinet")
	m.sees("attract")
}

func shutDown(m *machine) {
	m.work(serviceButton)
	m.choose("Shut down")
	m.moveTo("Yes, switch off")
	m.press(fire)
	select {
	case <-m.ended:
	case <-time.After(patience):
		m.t.Error("it stays on")
	}
}
