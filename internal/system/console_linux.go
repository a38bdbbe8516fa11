package system

import "golang.org/x/sys/unix"

const (
	vtActivate   = 0x5606 // from linux/vt.h
	consoleMajor = 4
)

// ClaimConsole makes the console that the program runs on the active one. SDL draws
// whichever is active, but silences only its own, so on another the cabinet's buttons
// would type into a hidden login prompt. Over SSH it does nothing.
func ClaimConsole() {
	terminal, err := unix.Open("/dev/tty", unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	defer unix.Close(terminal)
	device, err := unix.IoctlGetUint32(terminal, unix.TIOCGDEV)
	if err == nil && unix.Major(uint64(device)) == consoleMajor {
		_ = unix.IoctlSetInt(terminal, vtActivate, int(unix.Minor(uint64(device)))) // a serial line refuses
	}
}
