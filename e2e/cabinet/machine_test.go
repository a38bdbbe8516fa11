//go:build cabinet

package cabinet

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is how long anything may take on an emulated processor.
const patience = 4 * time.Minute

// machine is a virtual cabinet, with a root shell on a serial port.
type machine struct {
	t       *testing.T
	images  string // where image.sh has left its work, and the test leaves its own
	sockets string

	qemu    *exec.Cmd
	ended   chan struct{}
	shell   net.Conn
	lines   *bufio.Reader
	monitor net.Conn
	replies *json.Decoder
	printed string // by the last command
}

func newMachine(t *testing.T) *machine {
	images, _ := filepath.Abs("../../dist/cabinet")
	m := &machine{t: t, images: images, sockets: t.TempDir()}
	if out, err := exec.Command("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", m.file("disk.img"), m.file("used.qcow2")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Cleanup(m.cutPower)
	return m
}

func (m *machine) file(name string) string { return filepath.Join(m.images, name) }

func (m *machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

// boot returns once the shell answers. The screen's own mode is 2560x1440.
func (m *machine) boot(kernelOptions string) {
	m.t.Helper()
	shell, monitor := filepath.Join(m.sockets, "shell"), filepath.Join(m.sockets, "monitor")
	args := strings.Fields(`-accel tcg -cpu Nehalem -smp 2 -m 1024 -M q35 -nic none -display none -vga none -no-reboot
		-device virtio-gpu-pci,xres=2560,yres=1440 -device qemu-xhci -device usb-kbd -device intel-hda -device hda-output,audiodev=a`)
	m.qemu = exec.Command("qemu-system-x86_64", append(args,
		"-audiodev", "wav,id=a,path="+m.file("sound.wav"), "-drive", "if=virtio,file="+m.file("used.qcow2"),
		"-kernel", m.file("kernel"), "-initrd", m.file("initrd"), "-append", "root=/dev/vda rw console=ttyS0 mitigations=off "+kernelOptions,
		"-serial", "file:"+m.file("boot.log"), "-serial", "unix:"+shell+",server,nowait", "-qmp", "unix:"+monitor+",server,nowait",
	)...)
	m.qemu.Stderr = os.Stderr
	m.must(m.qemu.Start())
	m.ended = make(chan struct{})
	go func() {
		_ = m.qemu.Wait()
		close(m.ended)
	}()

	m.shell, m.monitor = m.dial(shell), m.dial(monitor)
	m.lines, m.replies = bufio.NewReader(m.shell), json.NewDecoder(m.monitor)
	m.command("qmp_capabilities", map[string]any{})
	m.readUntil("ready")
}

func (m *machine) dial(socket string) (conn net.Conn) {
	m.t.Helper()
	m.eventually("QEMU's socket", func() bool {
		conn, _ = net.Dial("unix", socket)
		return conn != nil
	})
	return conn
}

func (m *machine) cutPower() {
	if m.ended != nil {
		_ = m.qemu.Process.Kill()
		<-m.ended
	}
}

func (m *machine) eventually(what string, happened func() bool) {
	m.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(time.Second / 4) {
		if time.Now().After(deadline) {
			m.t.Fatalf("never saw %s. The last command printed:\n%s", what, m.printed)
		}
	}
}

func (m *machine) readUntil(last string) string {
	m.t.Helper()
	m.must(m.shell.SetDeadline(time.Now().Add(patience)))
	var text strings.Builder
	for {
		line, err := m.lines.ReadString('\n')
		m.must(err)
		if strings.TrimSpace(line) == last {
			return strings.TrimSpace(text.String())
		}
		text.WriteString(line)
	}
}

// sh runs a command in the guest, and returns all that it printed.
func (m *machine) sh(command string) string {
	m.t.Helper()
	m.must(m.shell.SetDeadline(time.Now().Add(patience)))
	_, err := fmt.Fprintf(m.shell, "{ %s\n} </dev/null 2>&1; echo; echo end-of-output\n", command)
	m.must(err)
	m.printed = m.readUntil("end-of-output")
	return m.printed
}

// expect checks what a command prints now, and await what it will.
func (m *machine) expect(command, words string) {
	m.t.Helper()
	if out := m.sh(command); !strings.Contains(out, words) {
		m.t.Fatalf("%s printed no %q:\n%s", command, words, out)
	}
}

func (m *machine) await(command, words string) {
	m.t.Helper()
	m.eventually(fmt.Sprintf("%q from %s", words, command), func() bool { return strings.Contains(m.sh(command), words) })
}

// command speaks to QEMU itself.
func (m *machine) command(name string, arguments map[string]any) {
	m.t.Helper()
	m.must(json.NewEncoder(m.monitor).Encode(map[string]any{"execute": name, "arguments": arguments}))
	for {
		var reply struct{ Return, Error json.RawMessage }
		m.must(m.replies.Decode(&reply))
		if reply.Error != nil {
			m.t.Fatalf("%s: %s", name, reply.Error)
		} else if reply.Return != nil {
			return
		}
	}
}

// keys presses some keys together, on the USB keyboard.
func (m *machine) keys(names ...string) {
	m.t.Helper()
	var keys []map[string]string
	for _, name := range names {
		keys = append(keys, map[string]string{"type": "qcode", "data": name})
	}
	m.command("send-key", map[string]any{"keys": keys})
	time.Sleep(time.Second / 4)
}
