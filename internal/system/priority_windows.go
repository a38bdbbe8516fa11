package system

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// RunAtLowPriority runs a command from exec.CommandContext so that the game comes
// first, and with no console window.
func RunAtLowPriority(child *exec.Cmd) error {
	child.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.BELOW_NORMAL_PRIORITY_CLASS}
	return child.Run()
}
