//go:build unix

package system

import (
	"os/exec"
	"syscall"
	"time"
)

const (
	// niceness gives a child about a tenth of a processor that the game also wants.
	niceness = 10
	// stopGrace is how long a child has to tidy up before it is killed.
	stopGrace = 5 * time.Second
)

// RunAtLowPriority runs a command from exec.CommandContext so that the game comes first.
func RunAtLowPriority(child *exec.Cmd) error {
	// On Linux a priority belongs to one thread, and only a group names them all.
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	child.Cancel = func() error { return child.Process.Signal(syscall.SIGTERM) }
	child.WaitDelay = stopGrace
	if err := child.Start(); err != nil {
		return err
	}
	// This is refused only if the child has ended, or its priority is lower already.
	_ = syscall.Setpriority(syscall.PRIO_PGRP, child.Process.Pid, niceness)
	return child.Wait()
}
